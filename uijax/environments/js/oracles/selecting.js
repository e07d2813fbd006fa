// @ts-nocheck
// Text that is selected by dragging over it.

import {
  all, at, boxOf, click, isShown, key, mouseState, one, release, scrollTo, snap,
} from '../moves.js';
import { define } from '../oracle.js';
import { JSON } from '../runtime.js';

const squeezed = (text) => `${text}`.replace(/\s/g, '');

/** The box of a character of an element's text. */
function letterBox(element, index) {
  const [walker, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
  for (let node; (node = walker.nextNode()); index -= node.length) {
    if (index >= node.length) continue;
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    break;
  }
  return range.getBoundingClientRect();
}

/** Drags from just before the first character to just after the last, or to its line's end. */
function sweep(element, first = 0, last = element.textContent.trimEnd().length - 1) {
  const [head, tail] = [letterBox(element, first), letterBox(element, last)];
  const from = snap([head.left - 2, head.top + head.height / 2]);
  const toTheEnd = last === element.textContent.trimEnd().length - 1;
  const to = [(toTheEnd ? boxOf(element) : tail).right + 2, tail.top + tail.height / 2];
  // A press on selected text would drag the text itself.
  if (!getSelection().isCollapsed) return at('CLICK', from, element);
  const [x, y] = mouseState.pointer ?? [];
  const begun = Math.abs(x - head.left + 2) < 5 && head.top <= y && y < head.bottom;
  if (mouseState.down && begun) return release(to);
  return scrollTo(element) ?? at('PRESS', from, element);
}

const highlight = (element) =>
  squeezed(getSelection()) === squeezed(element.textContent) ? click('#subbtn') : sweep(element);

define('highlight-text', () => highlight(one('#randomText')));

define('highlight-text-2', ({ fields }) => highlight(all('#randomText p')[fields.target - 1]));

const FORMATS = { bold: 'bold', italics: 'italic', underlined: 'underline' };

function applyFormat(format, value) {
  if (format !== 'color') return click(`.ql-${format}`);
  const swatch = one(`.ql-picker-item[data-value="${value}"]`);
  return click(isShown(swatch) ? swatch : '.ql-picker-label');
}

define('text-editor', ({ memory }) => {
  const text = (memory.text ??= editor.getText().trimEnd());
  const [word, style] = all('#query .bold').map((span) => span.textContent.trim());
  const wanted = word === 'everything' ? text : word;
  const [format, value] = [FORMATS[style] ?? 'color', COLOR_MAP[style]?.[0] ?? true];
  const styled = editor.getContents().ops.filter(({ attributes }) => attributes);
  const intact = editor.getText() === `${text}\n`;
  const isRight = ({ insert, attributes }) =>
    squeezed(insert) === squeezed(wanted) &&
    JSON.stringify(attributes) === JSON.stringify({ [format]: value });
  const closePicker = isShown('.ql-picker-options') ? click('.ql-picker-label') : null;
  if (intact && styled.length === 1 && isRight(styled[0])) return click('#subbtn') ?? closePicker;
  if (!intact || styled.length) return editor.hasFocus() ? key('C-z') : click('.ql-editor');
  const { index, length } = editor.selection.savedRange;
  if (text.slice(index, index + length).trim() === wanted) return applyFormat(format, value);
  const first = ` ${text} `.indexOf(` ${wanted} `);
  const line = one('.ql-editor p');
  if (closePicker || !/^\w+$/.test(wanted)) {
    return closePicker ?? sweep(line, first, first + wanted.length - 1);
  }
  const { left, top, height } = letterBox(line, first + (wanted.length >> 1));
  return at('DOUBLE_CLICK', snap([left + 1, top + height / 2]), line);
});
