// A page that BrowserGym drives. Its actions find an element by the attribute `bid`.

import { controlOf } from './aiming.js';
import { boxFor } from './boxes.js';
import { stringify } from './builtins.js';
import { standInFor } from './choosing.js';
import { isHiddenBox, optionNamed } from './controls.js';
import { closeList, isDropDown, paintList } from './dropdown.js';
import { options } from './options.js';
import { bodyOf, dom, heightOf, widthOf, windowOf } from './runtime.js';
import { format, snapshot, targetOf } from './snapshot.js';
import { markTampered } from './tampered.js';
import { observe as observeSite } from './webpage.js';

const BID = 'bid';
const TAKES_ANY_TEXT = /^(text|search|tel|url|email|password)$/;

/** @type {Element[]} */
let marked = [];
let marks = 0; // A page may copy a marked element, so no number is used twice.

/**
 * Lists a site's elements, or a MiniWoB++ task's by MiniWoB++'s own rules.
 * @param {{nextRef: number, named: string}} request
 * @returns {string} It is empty while the page is still arriving.
 */
export function observe(request) {
  unmark();
  if (options.webPage) {
    options.screen = [widthOf(window), heightOf(window)];
    return observeSite(request);
  }
  paintList();
  return format(snapshot(bodyOf(document), { skip: dom(document).getElementById('query') }));
}

/**
 * @param {number} ref
 * @returns {string} JSON with the element's `bid`, or with the reason why it is `refused`.
 */
export function mark(ref) {
  const element = elementOf(ref);
  return stringify(element ? { bid: bidFor(element) } : gone(ref));
}

/**
 * Like `mark`, for the box that takes an element's text. It also says whether that `isHidden`,
 * and whether it `takesAnyText`.
 * @param {number} ref
 * @returns {string}
 */
export function markBox(ref) {
  const element = elementOf(ref);
  if (!element) return stringify(gone(ref));
  const box = /** @type {HTMLInputElement} */ (boxFor(element));
  markTampered(box);
  const takesAnyText = dom(box).localName !== 'input' || TAKES_ANY_TEXT.test(box.type);
  return stringify({ bid: bidFor(box), isHidden: Boolean(isHiddenBox(box)), takesAnyText });
}

/**
 * Marks the `<select>` in which options are to be chosen.
 * @param {number} ref The list, its label or an option.
 * @param {string | null} text The options, one on each line. With null, the ref is being clicked.
 * @returns {string} JSON with its `bid` and the options' `labels`, unless they cannot be chosen.
 */
export function markOptions(ref, text) {
  const element = elementOf(ref);
  const select = element && dom(controlOf(element)).closest('select');
  if (!select || standInFor(select)) return '{}';
  const isOption = element.localName === 'option';
  if (text === null && !(isOption && isDropDown(select))) return '{}';
  const named = (/** @type {string} */ line) =>
    optionNamed([...select.options], line, (/** @type {HTMLOptionElement} */ each) => each.label);
  const wanted = isOption && !text ? [element] : `${text}`.split('\n').map(named);
  const canBeChosen = wanted.every((option) => option && !option.matches(':disabled'));
  if (!canBeChosen || select.matches(':disabled') || (wanted.length > 1 && !select.multiple))
    return '{}';
  closeList();
  wanted.forEach(markTampered);
  select.focus({ preventScroll: true });
  return stringify({ bid: bidFor(select), labels: wanted.map((option) => option.label) });
}

/** @param {number} ref */
const gone = (ref) => ({ refused: `Element ${ref} is not on the page.` });

/** @param {number} ref */
function elementOf(ref) {
  const element = targetOf(ref);
  return dom(element)?.isConnected && windowOf(element) ? element : null;
}

/**
 * A bid is a number, after one letter for each frame around the element. A frame's is its letters.
 * @param {Element} element
 */
function bidFor(element) {
  unmark();
  marked = [element];
  for (let frame = windowOf(element).frameElement; frame; frame = windowOf(frame).frameElement) {
    marked.unshift(frame);
  }
  const frames = marked.slice(0, -1);
  for (const [depth, frame] of frames.entries()) frame.setAttribute(BID, 'a'.repeat(depth + 1));
  const bid = `${'a'.repeat(frames.length)}${marks++}`;
  dom(element).setAttribute(BID, bid);
  return bid;
}

function unmark() {
  for (const element of marked) dom(element).removeAttribute(BID);
  marked = [];
}
