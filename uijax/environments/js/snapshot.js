// @ts-nocheck
// Reads the page as rows in the order of `Element` in types.py.

import { stringify, withBrowsersBuiltIns } from './builtins.js';
import { isDropDown, listedOptions } from './dropdown.js';
import { beginReading, factsOf, oldFactsOf } from './facts.js';
import { hooks } from './hooks.js';
import { options } from './options.js';
import {
  documentOf, dom, focused as focusedElement, getComputedStyle, Map, mapBox, Node, originOf,
  placementOf, resetters, Set, shadowOf,
} from './runtime.js';
import { scrollers, scrolls } from './scrolling.js';
import { isTampered } from './tampered.js';

const MAX_TEXT = 10000;
const [LEAF, FOCUSED, TAMPERED, CHECKED, DISABLED, SVG, PICTURE] = [1, 2, 4, 8, 16, 32, 64];
const [REF, TAG, FLAGS, TEXT, SCROLL_TOP] = [0, 2, 7, 8, 16]; // Places in a row.
const ATTRIBUTE_MEMBERS = new Map([
  ['id', 'id'],
  ['class', 'classes'],
  ['name', 'name'],
  ...['placeholder', 'aria-label', 'alt', 'title'].map((name) => [name, 'hint']),
]);
const { ELEMENT_NODE, TEXT_NODE } = Node;
const NOT_BLANK = /\S/;
const CONTROLS = new Set(['input', 'button', 'select', 'textarea', 'option', 'fieldset']);
const UNSCROLLED = new Set(['input', 'button', 'img', 'label', 'a', 'span', 'td', 'option']);
const NOT_SHOWN = new Set(['script', 'style', 'noscript', 'template']);

let targets = new Map(); // What each ref of the latest snapshot stands for.
let lines = new Map(); // Where in its text node each line of loose text is, by its ref.
let unfinished; // The elements whose children are being listed, outermost first.
let rows, omitted, nextTextRef, focused, left, top, rules;
let additions; // What a user's own page lists besides, if it is one.
let warp; // Inside a frame that is scaled or turned, its placement on the screen.

export const refCounter = { next: 1 };
export const hosts = []; // Those of the shadow roots in the latest snapshot.
export const targetOf = (ref) => targets.get(ref);
export const refOf = (element) => oldFactsOf(element)?.ref ?? 0;
export const lineOf = (ref) => {
  const [node, start, end] = lines.get(ref) ?? [];
  if (!node?.isConnected || end > node.length) return null;
  const range = dom(node.ownerDocument).createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
};

resetters.push(() => {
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
  beginReading(hooks.forgetChanged?.() ?? false);
  rules = { thorough, skip, surplus };
  additions = thorough && !bare ? hooks.additions?.() : null;
  additions?.veils.enter(documentOf(root));
  focused = thorough ? focusedElement() : dom(documentOf(root)).activeElement;
  [left, top] = originOf(documentOf(root));
  scrollers.length = hosts.length = 0;
  unfinished = [];
  visit(root, 0);
  // A loop, because a page can be nested more deeply than calls can.
  while (unfinished.length) {
    const level = unfinished[unfinished.length - 1];
    const child = level.children[level.next++];
    if (!child) finish(unfinished.pop());
    else if (child.nodeType !== TEXT_NODE) visit(child, level.parent);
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
  const known = factsOf(element);
  const box = known.node.getBoundingClientRect();
  const empty = box.width === 0 || box.height === 0;
  if (empty && !rules.thorough) {
    if (options.completeDom && canOverflow(known)) {
      queue(element, childrenOf(known), parent, true);
    }
    return;
  }
  if (rules.thorough) {
    if (known.display === 'none' || NOT_SHOWN.has(known.tag)) return;
    const shown = known.isShown;
    if (parent && (!shown || (empty && !additions?.keepsPlace(element)))) {
      if (!shown && known.display !== 'contents' && known.visibility === 'visible') return;
      if (empty && known.display !== 'contents' && known.style.overflow !== 'visible') return;
      return queue(element, childrenOf(known), parent, known.visibility === 'visible');
    }
  }
  if (rows.length >= options.maxElements) {
    omitted += 1 + dom(element).getElementsByTagName('*').length;
    return;
  }

  const row = describe(known, parent, warp ? mapBox(warp, box) : box);
  const first = rows.length;
  if (known.tag === 'select' && isDropDown(element)) {
    for (const [option, line] of listedOptions(element)) {
      const at = line.getBoundingClientRect();
      at.x -= left;
      at.y -= top;
      const listed = describe(factsOf(option), row[REF], at, getComputedStyle(line));
      listed[FLAGS] |= LEAF;
      listed[TEXT] = clean(option.label);
    }
    if (rows.length === first) row[FLAGS] |= LEAF;
    return;
  }
  const framed = rules.thorough && dom(known.node.contentDocument)?.body;
  if (framed) {
    queue(element, [framed], row[REF], false).outside = [left, top, warp];
    additions?.veils.enter(element.contentDocument);
    const placement = placementOf(element.contentDocument);
    const isShift = `${placement.slice(0, 4)}` === '1,0,0,1';
    [left, top, warp] = isShift ? [...placement.slice(4), null] : [0, 0, placement];
    return;
  }

  const children = childrenOf(known);
  if (known.text === undefined) known.text = textOfLeaf(children);
  if (known.text === null) return void queue(element, children, row[REF], true, row);
  row[FLAGS] |= LEAF;
  row[TEXT] = known.text;
}

/** The text of an element that has these children, or null if they are not all text. */
function textOfLeaf(children) {
  let text = '';
  for (let i = 0; i < children.length; i++) {
    if (children[i].nodeType !== TEXT_NODE) return null;
    text += i ? ` ${children[i].data.trim()}` : children[i].data.trim();
  }
  return clean(text);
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

function canOverflow({ node, style }) {
  if (!node.firstChild) return false;
  return style.display !== 'none' && style.overflow === 'visible' && style.visibility === 'visible';
}

/** Adds the controls that the pointer would bring out, each as a leaf. */
function addVeiled(element, parent) {
  for (const { control, box, text } of additions.veils.controlsIn(element)) {
    if (rows.length >= options.maxElements) return;
    const row = describe(factsOf(control), parent, warp ? mapBox(warp, box) : box);
    row[FLAGS] |= LEAF;
    row[TEXT] = clean(text);
  }
}

/** Adds the icons, images and swatches that stand in the instruction's text. */
function addPictures(banner, parent) {
  for (const element of dom(banner).querySelectorAll(':empty')) {
    const box = dom(element).getBoundingClientRect();
    if (!box.width || !box.height || rows.length >= options.maxElements) continue;
    describe(factsOf(element), parent, box)[FLAGS] |= LEAF | PICTURE;
  }
}

const childrenOf = (known) => (known.children ??= listChildren(known));

function listChildren({ element, node, localName }) {
  const children = [];
  const assigned = rules.thorough && localName === 'slot' && node.assignedNodes?.();
  if (assigned?.length) return assigned.filter(isContent);
  if (rules.thorough && localName === 'details' && !element.open) {
    return [...element.querySelectorAll(':scope > summary')];
  }
  const shadow = rules.thorough && shadowOf(element);
  if (shadow) {
    additions?.veils.enter(shadow);
    hosts.push(element);
  }
  for (let child = (shadow || node).firstChild; child; ) {
    if (isContent(child)) children.push(child);
    child = (child.nodeType === TEXT_NODE ? child : dom(child)).nextSibling;
  }
  return children;
}

function isContent(node) {
  return node.nodeType === TEXT_NODE ? NOT_BLANK.test(node.data) : dom(node).nodeType === ELEMENT_NODE;
}

/** The parts of a row that come from an element's attributes and from this style. */
function lookOf({ node, tag, svg }, style) {
  const background = svg && tag !== 'svg' ? style.fill : style.backgroundColor;
  const mayScroll = !UNSCROLLED.has(tag) && style.overflow !== 'visible';
  const look = { id: '', classes: '', name: '', hint: '', color: style.color, background, mayScroll };
  const names = node.getAttributeNames();
  for (let i = 0; i < names.length; i++) {
    const member = ATTRIBUTE_MEMBERS.get(names[i]);
    if (member && !look[member]) look[member] = clean(node.getAttribute(names[i]));
  }
  return look;
}

/** An option of an open list has the style of the line that shows it. */
function describe(known, parent, box, lineStyle = null) {
  const { element, node } = known;
  const ref = (known.ref ||= refCounter.next++);
  targets.set(ref, element);

  let { tag } = known;
  let flags = (element === focused ? FOCUSED : 0) | (isTampered(element) ? TAMPERED : 0);
  let value = '';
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
  }
  if (CONTROLS.has(known.tag) && element.disabled) flags |= DISABLED;

  const look = lineStyle ? lookOf(known, lineStyle) : (known.look ??= lookOf(known, known.style));
  const row = [
    ref, parent, tag, box.left + left, box.top + top, box.width, box.height, flags,
    '', look.id, look.classes, look.color, look.background, clean(value), look.name, look.hint, 0, 0,
  ];
  if (look.mayScroll && scrolls(element, lineStyle ?? known.style)) {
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
