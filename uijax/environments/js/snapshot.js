// @ts-nocheck
// Reads the page as rows in the order of `Element` in types.py.

import { stringify, withBrowsersBuiltIns } from './builtins.js';
import { isDropDown, listedOptions } from './dropdown.js';
import { hooks } from './hooks.js';
import { options } from './options.js';
import {
  documentOf, dom, focused as focusedElement, getComputedStyle, Map, mapBox, Node, originOf,
  placementOf, resetters, Set, shadowOf, WeakMap,
} from './runtime.js';
import { scrollers, scrolls } from './scrolling.js';
import { isTampered } from './tampered.js';

const MAX_TEXT = 10000;
const [LEAF, FOCUSED, TAMPERED, CHECKED, DISABLED, SVG, PICTURE] = [1, 2, 4, 8, 16, 32, 64];
const [REF, TAG, FLAGS, TEXT, SCROLL_TOP] = [0, 2, 7, 8, 16]; // Places in a row.
const ATTRIBUTE_PLACES = new Map([
  ['id', 9],
  ['class', 10],
  ['name', 14],
  ...['placeholder', 'aria-label', 'alt', 'title'].map((name) => [name, 15]),
]);
const { ELEMENT_NODE, TEXT_NODE } = Node;
const NOT_BLANK = /\S/;
const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const CONTROLS = new Set(['input', 'button', 'select', 'textarea', 'option', 'fieldset']);
const UNSCROLLED = new Set(['input', 'button', 'img', 'label', 'a', 'span', 'td', 'option']);
const NOT_SHOWN = new Set(['script', 'style', 'noscript', 'template']);

let knowns = new WeakMap();
let targets = new Map(); // What each ref of the latest snapshot stands for.
let lines = new Map(); // Where in its text node each line of loose text is, by its ref.
let unfinished; // The elements whose children are being listed, outermost first.
let rows, omitted, nextTextRef, focused, left, top, rules;
let additions; // What a user's own page lists besides, if it is one.
let warp; // Inside a frame that is scaled or turned, its placement on the screen.

export const refCounter = { next: 1 };
export const targetOf = (ref) => targets.get(ref);
export const refOf = (element) => knowns.get(element)?.ref ?? 0;
export const lineOf = (ref) => {
  const [node, start, end] = lines.get(ref) ?? [];
  if (!node?.isConnected || end > node.length) return null;
  const range = dom(node.ownerDocument).createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
};

resetters.push(() => {
  knowns = new WeakMap();
  targets = new Map();
  refCounter.next = 1;
});

const clean = (text) => (text ? text.slice(0, MAX_TEXT).toWellFormed() : '');

/**
 * Lists what is rendered from `root` down.
 *
 * Plain rules are those of MiniWoB++: an element without area is left out with all that it holds.
 * With the option `completeDom`, what overflows it is listed, and so are the pictures in `skip`.
 * With `thorough`, its descendants are still listed, hidden ones are not, and so are the contents
 * of frames and shadow roots. Unless they are to be `bare`, `annotate.js` then adds to the rows.
 */
export const snapshot = withBrowsersBuiltIns((root, { thorough = false, skip = null, bare = false, surplus = null } = {}) => {
  [rows, omitted, nextTextRef, targets, lines, warp] = [[], 0, -1, new Map(), new Map(), null];
  if (!root) return { rows, omitted };
  rules = { thorough, skip, surplus };
  additions = thorough && !bare ? hooks.additions?.() : null;
  additions?.veils.enter(documentOf(root));
  focused = thorough ? focusedElement() : dom(documentOf(root)).activeElement;
  [left, top] = originOf(documentOf(root));
  scrollers.length = 0;
  unfinished = [];
  visit(root, 0);
  // A loop, because a page can be nested more deeply than calls can.
  while (unfinished.length) {
    const level = unfinished[unfinished.length - 1];
    const child = level.children[level.next++];
    if (!child) finish(unfinished.pop());
    else if (dom(child).nodeType === ELEMENT_NODE) visit(child, level.parent);
    else if (level.withText) addLines(child, level.element, level.parent);
  }
  if (!bare) hooks.annotate?.(rows, additions?.veils);
  return { rows, omitted };
});

/** A reply as the worker takes it: one line of JSON, then one with the rows. */
export const format = withBrowsersBuiltIns(({ rows, ...header }) =>
  stringify(header) + (rows ? `\n${stringify(rows)}` : ''));

function visit(element, parent) {
  if (element === rules.skip) return void (options.completeDom && addPictures(element, parent));
  if (rules.surplus?.has(element)) return void (omitted += rules.surplus.get(element));
  if (parent && additions?.veils.conceals(element)) return addVeiled(element, parent);
  const box = dom(element).getBoundingClientRect();
  const empty = box.width === 0 || box.height === 0;
  if (empty && !rules.thorough) {
    if (options.completeDom && canOverflow(element)) {
      queue(element, childrenOf(element), parent, true);
    }
    return;
  }
  const known = knownOf(element);
  const { style } = known;
  if (rules.thorough) {
    if (style.display === 'none' || NOT_SHOWN.has(known.tag)) return;
    const shown = dom(element).checkVisibility({ visibilityProperty: true });
    if (parent && (!shown || (empty && !additions?.keepsPlace(element)))) {
      if (!shown && style.display !== 'contents' && style.visibility === 'visible') return;
      if (empty && style.display !== 'contents' && style.overflow !== 'visible') return;
      return queue(element, childrenOf(element), parent, style.visibility === 'visible');
    }
  }
  if (rows.length >= options.maxElements) {
    omitted += 1 + dom(element).getElementsByTagName('*').length;
    return;
  }

  const row = describe(element, known, parent, warp ? mapBox(warp, box) : box, style);
  const first = rows.length;
  if (known.tag === 'select' && isDropDown(element)) {
    for (const [option, line] of listedOptions(element)) {
      const at = line.getBoundingClientRect();
      at.x -= left;
      at.y -= top;
      const listed = describe(option, knownOf(option), row[REF], at, getComputedStyle(line));
      listed[FLAGS] |= LEAF;
      listed[TEXT] = clean(option.label);
    }
    if (rows.length === first) row[FLAGS] |= LEAF;
    return;
  }
  const framed = rules.thorough && dom(dom(element).contentDocument)?.body;
  if (framed) {
    queue(element, [framed], row[REF], false).outside = [left, top, warp];
    additions?.veils.enter(element.contentDocument);
    const placement = placementOf(element.contentDocument);
    const isShift = `${placement.slice(0, 4)}` === '1,0,0,1';
    [left, top, warp] = isShift ? [...placement.slice(4), null] : [0, 0, placement];
    return;
  }

  const children = childrenOf(element);
  if (children.every((child) => dom(child).nodeType === TEXT_NODE)) {
    row[FLAGS] |= LEAF;
    row[TEXT] = clean(children.map((child) => child.data.trim()).join(' '));
    return;
  }
  queue(element, children, row[REF], true, row);
}

/** Has these children listed next, under the ref `parent`. */
function queue(element, children, parent, withText, row = null) {
  const first = rows.length;
  const level = { element, children, next: 0, parent, withText, row, first, outside: null };
  unfinished.push(level);
  return level;
}

/** Leaves a frame, or makes a leaf of an element that turned out to show only text. */
function finish({ row, first, outside }) {
  if (outside) [left, top, warp] = outside;
  if (!row) return;
  let onlyText = rows.length > first;
  for (let i = first; onlyText && i < rows.length; i++) onlyText = rows[i][TAG] === 't';
  if (onlyText) {
    row[FLAGS] |= LEAF;
    row[TEXT] = clean(rows.splice(first).map((line) => line[TEXT]).join(' '));
  }
}

function canOverflow(element) {
  if (!dom(element).firstChild) return false;
  const { style } = knownOf(element);
  return style.display !== 'none' && style.overflow === 'visible' && style.visibility === 'visible';
}

/** Adds the controls that the pointer would bring out, each as a leaf. */
function addVeiled(element, parent) {
  for (const { control, box, text } of additions.veils.controlsIn(element)) {
    if (rows.length >= options.maxElements) return;
    const known = knownOf(control);
    const row = describe(control, known, parent, warp ? mapBox(warp, box) : box, known.style);
    row[FLAGS] |= LEAF;
    row[TEXT] = clean(text);
  }
}

/** Adds the icons, images and swatches that stand in the instruction's text. */
function addPictures(banner, parent) {
  for (const element of dom(banner).querySelectorAll(':empty')) {
    const box = dom(element).getBoundingClientRect();
    if (!box.width || !box.height || rows.length >= options.maxElements) continue;
    const known = knownOf(element);
    describe(element, known, parent, box, known.style)[FLAGS] |= LEAF | PICTURE;
  }
}

function childrenOf(element) {
  const children = [];
  const assigned = rules.thorough && dom(element).assignedNodes?.();
  if (assigned?.length) return assigned.filter(isContent);
  if (rules.thorough && dom(element).localName === 'details' && !element.open) {
    return [...element.querySelectorAll(':scope > summary')];
  }
  const holder = (rules.thorough && shadowOf(element)) || element;
  if (holder !== element) additions?.veils.enter(holder);
  for (let node = dom(holder).firstChild; node; node = dom(node).nextSibling) {
    if (isContent(node)) children.push(node);
  }
  return children;
}

function isContent(node) {
  const type = dom(node).nodeType;
  return type === ELEMENT_NODE || (type === TEXT_NODE && NOT_BLANK.test(node.data));
}

/** What never changes about an element. Its computed style is a live object. */
function knownOf(element) {
  let known = knowns.get(element);
  if (!known) {
    const { localName, namespaceURI } = dom(element);
    const [tag, svg] = [localName.toLowerCase(), namespaceURI === SVG_NAMESPACE];
    knowns.set(element, (known = { ref: 0, tag, svg, style: getComputedStyle(element) }));
  }
  return known;
}

function describe(element, known, parent, box, style) {
  const ref = (known.ref ||= refCounter.next++);
  targets.set(ref, element);

  let { tag } = known;
  let flags = (element === focused ? FOCUSED : 0) | (isTampered(element) ? TAMPERED : 0);
  let value = '';
  let background = style.backgroundColor;
  if (tag === 'input') {
    const { type } = element;
    tag = `input_${type}`;
    if (type !== 'checkbox' && type !== 'radio') value = element.value;
    else if (element.checked) flags |= CHECKED;
  } else if (tag === 'textarea') {
    value = element.value;
  } else if (tag === 'select') {
    value = Array.from(element.selectedOptions, (option) => option.label).join(', ');
  } else if (tag === 'option') {
    if (element.selected) flags |= CHECKED;
  } else if (known.svg) {
    flags |= SVG;
    if (tag !== 'svg') background = style.fill;
  }
  if (CONTROLS.has(known.tag) && element.disabled) flags |= DISABLED;

  const row = [
    ref, parent, tag, box.left + left, box.top + top, box.width, box.height, flags,
    '', '', '', style.color, background, clean(value), '', '', 0, 0,
  ];
  const node = dom(element);
  const names = node.getAttributeNames();
  for (let i = 0; i < names.length; i++) {
    const place = ATTRIBUTE_PLACES.get(names[i]);
    if (place && !row[place]) row[place] = clean(node.getAttribute(names[i]));
  }
  if (!UNSCROLLED.has(known.tag) && scrolls(element, style)) {
    scrollers.push(element);
    row[SCROLL_TOP] = node.scrollTop;
    row[SCROLL_TOP + 1] = node.scrollHeight - node.clientHeight;
  }
  rows.push(row);
  return row;
}

/** Adds one row for each rendered line of a text node. */
function addLines(node, element, parent) {
  const range = dom(node.ownerDocument).createRange();
  const boxesOf = (start, end) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return range.getClientRects();
  };
  const length = Math.min(node.length, MAX_TEXT);
  for (let start = 0, end; start < length; start = end) {
    let boxes = boxesOf(start, (end = length));
    if (boxes.length > 1) {
      let tooLong = end;
      for (end = start + 1; tooLong - end > 1; ) {
        const middle = (end + tooLong) >> 1;
        if (boxesOf(start, middle).length > 1) tooLong = middle;
        else end = middle;
      }
      boxes = boxesOf(start, end);
    }
    const [box, text] = [boxes[0], clean(node.data.slice(start, end).trim())];
    if (!(box?.width > 0 && box.height > 0 && text)) continue;
    if (rows.length >= options.maxElements) return void omitted++;
    targets.set(nextTextRef, element);
    lines.set(nextTextRef, [node, start, end]);
    const placed = warp ? mapBox(warp, box) : box;
    const at = [placed.left + left, placed.top + top, placed.width, placed.height];
    rows.push([nextTextRef--, parent, 't', ...at, LEAF, text, '', '', '', '', '', '', '', 0, 0]);
  }
}
