// @ts-nocheck
// Text that has to be read, worked out or copied, because no field holds it.

import { clipboard } from '../input.js';
import {
  all, boxOf, click, fill, focus, isShown, key, one, textOf, type, wheel, withText,
} from '../moves.js';
import { define } from '../oracle.js';
import { focused } from '../runtime.js';

const answer = (box, text) => fill(box, `${text}`) ?? click('#subbtn');
const lettersOf = (word) => word.replace(/[^a-z]/gi, '');
const besideLabel = (label) => textOf(withText('td:first-child', label).nextElementSibling);

define('enter-text-2', ({ fields: { text, case: wanted } }) =>
  answer('#tt', wanted === 'upper' ? text.toUpperCase() : text.toLowerCase()),
);

define('text-transform', () => answer('#tt', textOf('#captcha')));

define('find-word', ({ fields }) =>
  answer('#answer-input', lettersOf(textOf('#area p').split(' ')[fields.target - 1])),
);

define('read-table', ({ fields }) => answer('#tt', besideLabel(fields.target)));

define(
  'read-table-2',
  () =>
    fill('#tt1', besideLabel(one('#ll1').dataset.key)) ??
    answer('#tt2', besideLabel(one('#ll2').dataset.key)),
);

define('visual-addition', () => answer('#math-answer', all('.addition-block').length));

define('simple-arithmetic', () => {
  const [a, operator, b] = textOf('#math-problem').split(' ');
  return answer('#math-answer', { '+': +a + +b, '-': a - b, x: a * b }[operator]);
});

define('simple-algebra', () => {
  const [a, operator, b, , result] = textOf('#math-problem').split(' ');
  if (operator === '+') return answer('#math-answer', result - (a === 'x' ? b : a));
  return answer('#math-answer', a === 'x' ? +result + +b : a - result);
});

define('guess-number', ({ memory }) => {
  const told = (hint, otherwise) => (isShown(hint) ? +textOf(`${hint} span`) : otherwise);
  memory.above = Math.max(memory.above ?? -1, told('#higher', -1));
  memory.below = Math.min(memory.below ?? 10, told('#lower', 10));
  const guess = `${Math.floor((memory.above + memory.below) / 2)}`;
  const [box, { left, top, height }] = [one('#tt'), boxOf('#tt')];
  if (box.value === guess) return click('#subbtn');
  // The right half of the box is its spinner.
  if (focused() !== box) return click(box, { near: [left + 8, top + height / 2] });
  // Text that is not a number reads as an empty value.
  const spoilt = box.validity.badInput && !getSelection().toString();
  return spoilt ? key('C-a') : fill(box, guess);
});

/** Turns the wheel until a pane is at its bottom, or its top. */
function scrollToEnd(target, down = true) {
  const { scrollTop, scrollHeight, clientHeight } = one(target);
  return (down ? scrollHeight - clientHeight - scrollTop : scrollTop) > 1
    ? wheel(target, down)
    : null;
}

define('scroll-text', ({ memory }) => {
  const scroll = scrollToEnd('#text-area');
  memory.seen ||= !scroll;
  const word = lettersOf(textOf('#text-area').split(' ').at(-1));
  return memory.seen ? answer('#answer-input', word) : scroll;
});

define(
  'scroll-text-2',
  ({ fields }) => scrollToEnd('#text-area', fields.target === 'bottom') ?? click('#subbtn'),
);

function selectAll(box) {
  const whole = box.selectionEnd - box.selectionStart === box.value.length;
  return focus(box) ?? (whole ? null : key('C-a'));
}

define('copy-paste copy-paste-2', ({ fields, memory }) => {
  const [source, box] = [all('textarea')[(fields.target ?? 1) - 1], one('#answer-input')];
  memory.text ??= source.value;
  if (box.value === memory.text) return click('#subbtn');
  if (clipboard.text === memory.text) return selectAll(box) ?? key('C-v');
  // CC-Net has no undo key, but an episode is too short to type the text again.
  if (source.value !== memory.text) return focus(source) ?? key('C-z');
  return selectAll(source) ?? key('C-c');
});

/** The best file to delete. The page only accepts one whose extension is not also in its name. */
function fileToDelete(extension) {
  const files = currentFiles.filter((file) => file.replace(/^[^.]*\.?/, '') === extension);
  const accepted = files.filter((file) => !extension || !file.split('.')[0].includes(extension));
  return accepted.find((file) => !file.includes('_')) ?? accepted[0] ?? files[0];
}

define('terminal', ({ fields }) => {
  if (focused() !== one('#terminal-target')) return click('#terminal');
  const listed = withText('.output', currentFiles.join(' '));
  const command = listed ? `rm ${fileToDelete(fields.target.match(/ \.(.+)/)?.[1] ?? '')}` : 'ls';
  const typed = one('#active-input').textContent;
  if (command.startsWith(typed)) return type(`${command}\n`.slice(typed.length));
  // Entering a long wrong line is quicker than erasing it, unless it would remove a file.
  const discard = typed.length > command.length + 2 && !currentFiles.includes(typed.split(' ')[1]);
  return key(discard ? '<Enter>' : '<Backspace>');
});
