// Puts a text into a code editor or a rich text editor.
//
// Typed keys would be answered with closing brackets, indentation and automatic lists, so the text is
// pasted. An editor may keep its text outside the DOM, so that is read as a person could, by copying.

import { refuse, surfaceOf } from './aiming.js';
import { isHiddenBox, shownText } from './controls.js';
import { selectedText, sendClipboardEvent } from './input.js';
import { expect } from './read_back.js';
import { createElement, dom, focused, getComputedStyle, Node, windowOf } from './runtime.js';

/** @import { Plan } from './plans.js' */

/** @param {Element} box */
export function isEditor(box) {
  const node = dom(box);
  if (node.localName === 'textarea') return isHiddenBox(box);
  return node.isContentEditable || Boolean(node.editContext);
}

/**
 * The text of an editable element, with one line for each paragraph. `innerText` would add more.
 * @param {Element} host
 */
function textOf(host) {
  /** @type {string[]} */
  const lines = [];
  let isInLine = false;
  const visit = (/** @type {any} */ node) => {
    if (dom(node).nodeType === Node.TEXT_NODE) {
      if (!isInLine && /^\s*\n\s*$/.test(node.data)) return;
      lines.push((isInLine ? lines.pop() : '') + node.data);
      isInLine = true;
    } else if (dom(node).localName === 'br') {
      if (!isInLine) lines.push('');
      isInLine = false;
    } else if (dom(node).nodeType === Node.ELEMENT_NODE) {
      const { display } = getComputedStyle(node);
      if (display === 'none' || (node !== host && dom(node).contentEditable === 'false')) return;
      const isBlock = !/^(inline|contents)/.test(display);
      if (isBlock) isInLine = false;
      dom(node).childNodes.forEach(visit);
      if (isBlock) isInLine = false;
    }
  };
  visit(host);
  return lines.join('\n');
}

/** @param {Element} box */
function shownIn(box) {
  const node = dom(box);
  if (node.isContentEditable) return textOf(box);
  // The last is for an editor that the page has since locked or removed.
  return node.editContext?.text ?? node.value ?? textOf(box);
}

/**
 * A text without what editors add for their own ends, such as a last line break.
 * @param {string} text
 */
function plain(text) {
  const spaced = text.replace(/\r\n/g, '\n').replace(/\u00a0/g, ' ');
  return spaced.replace(/[\u200b\ufeff]/g, '').replace(/\n$/, '');
}

/** @param {string} text */
function squeezed(text) {
  return plain(text).replace(/\s/g, '');
}

/**
 * HTML with a paragraph for each line. Some editors drop the empty lines of plain text.
 * @param {string} text
 */
function paragraphsOf(text) {
  const paragraphs = text.split('\n').map((line) => {
    const paragraph = createElement('p');
    paragraph.style.whiteSpace = 'pre-wrap';
    paragraph.textContent = line;
    return paragraph.outerHTML;
  });
  return paragraphs.join('');
}

/**
 * Offers a text to the page's own handlers of `paste`, and returns whether one took it.
 * @param {string} text
 * @param {string} [html]
 * @returns {Plan<boolean>}
 */
function* paste(text, html) {
  yield { pastesNext: true };
  const data = html ? { 'text/plain': text, 'text/html': html } : { 'text/plain': text };
  return !sendClipboardEvent(focused(), 'paste', data).allowed;
}

/**
 * Puts a text at the caret at once. An editor gets it as a paste, if it takes one.
 * @param {string} text
 * @returns {Plan}
 */
function* insertion(text) {
  const box = focused();
  if (!(box && isEditor(box) && (yield* paste(text)))) yield { insert: text };
}

/**
 * All that an editor holds, or nothing if it lets nothing be copied. The caret ends up after it.
 * @param {Element} box
 * @returns {Plan<string>}
 */
function* copyAll(box) {
  yield { selectsAll: true };
  const { allowed, clipboardData } = sendClipboardEvent(box, 'copy');
  const text = allowed ? selectedText(windowOf(box)) : clipboardData.getData('text/plain');
  if (text) yield { keys: ['<ArrowRight>'] };
  return text;
}

/**
 * The ways to replace what is selected with a text, of which the first nearly always works.
 * @param {Element} box
 * @param {string} text
 * @returns {(() => Plan)[]}
 */
function waysToEnter(box, text) {
  function* erased() {
    yield { keys: ['<Backspace>'] };
  }
  function* inserted() {
    yield { insert: text };
  }
  function* pastedOrTyped() {
    if (!(yield* paste(text))) yield { text };
  }
  function* pastedAsParagraphs() {
    if (!(yield* paste(text, paragraphsOf(text)))) yield { insert: text };
  }
  if (!text) return [erased, erased];
  if (!dom(box).isContentEditable) return [() => insertion(text), inserted];
  return [pastedOrTyped, pastedAsParagraphs, inserted];
}

/**
 * Replaces all that an editor holds. It has the focus.
 * @param {number} ref
 * @param {Element} box
 * @param {string} text
 * @returns {Plan}
 */
function* fillEditor(ref, box, text) {
  const isRich = dom(box).isContentEditable;
  const isExact = (/** @type {string} */ held) =>
    plain(held) === plain(text) || plain(held) === text;
  let held = '';
  for (const [attempt, enter] of waysToEnter(box, text).entries()) {
    yield { selectsAll: true, waits: attempt > 0 };
    yield* enter();
    // A hidden box is empty at most times, so that proves nothing.
    const isShown = () => (isRich || text !== '') && isExact(shownIn(box));
    if (!isShown()) yield { waits: true };
    if (isShown()) return expect(box, text, () => (isRich && !isShown() ? shownIn(box) : text));
    if (focused() !== box) return expect(box, text, () => (isRich ? shownIn(box) : text));

    const copied = yield* copyAll(box);
    // Rich text is copied with lines that it does not have. Only code has more than it shows.
    const isWhole = isRich && squeezed(copied) === squeezed(shownIn(box));
    held = isWhole ? shownIn(box) : copied;
    if (isExact(held)) return expect(box, text, () => text);
    if (!copied && !isRich) {
      // A second try might add to the first, as it would in a terminal.
      const drawn = shownText(surfaceOf(box) ?? box);
      const ending = squeezed(text.trimEnd().split('\n').at(-1) ?? '');
      return expect(box, text, () => (squeezed(drawn).includes(ending) ? text : drawn));
    }
    const isProse = isRich && !/mono/i.test(getComputedStyle(box).fontFamily);
    // It keeps its own spacing, or makes italics of *stars*, however the text arrives.
    const wordsOf = (/** @type {string} */ some) => some.replace(/[^\p{L}\p{N}]/gu, '');
    if (isProse && attempt > 0 && wordsOf(held) === wordsOf(text)) {
      return expect(box, text, () => held);
    }
  }
  if (squeezed(held) === squeezed(text)) {
    refuse(`Element ${ref} took the text, but changed its indentation or its line breaks.`);
  }
  expect(box, text, () => held);
}

export { fillEditor, insertion };
