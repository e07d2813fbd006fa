// @ts-nocheck
// What a control does, judged by its behaviour and not by its tag.

import { inherited } from './reach.js';
import { dom, getComputedStyle, scrollXOf, scrollYOf, Set, WeakSet, windowOf } from './runtime.js';

const TEXT_TYPES = new Set(
  'text password search email tel url number date time datetime-local month week'.split(' '),
);
const CHECKABLE = /^(checkbox|radio|switch|menuitemcheckbox|menuitemradio|option|treeitem)$/;
const passwords = new WeakSet(); // A box stays one after a button has made its text readable.

export const attribute = (element, name) => dom(element).getAttribute(name)?.trim().toLowerCase() ?? '';
export const shownText = (element) => dom(element).innerText ?? '';
export const isTickBox = (element) =>
  dom(element)?.localName === 'input' && /^(checkbox|radio)$/.test(element.type);

/** Whether it is a box for text, even if it takes none at present. */
export const isTextBox = (element) => {
  const node = dom(element);
  if (node.localName === 'input') return TEXT_TYPES.has(node.type);
  if (node.localName === 'textarea' || node.editContext) return true;
  if (!node.isContentEditable) return false;
  return node.localName === 'body' || !dom(node.parentElement)?.isContentEditable;
};

export const isReadOnly = (element) =>
  dom(element).readOnly === true || attribute(element, 'aria-readonly') === 'true';

export const isPassword = (element) => {
  if (!isTextBox(element)) return false;
  const hides = element.type === 'password' || getComputedStyle(element).webkitTextSecurity !== 'none';
  if (hides || /-password$/.test(attribute(element, 'autocomplete'))) passwords.add(element);
  return passwords.has(element);
};

/** Gives a function that says whether an element takes no input, good until the page changes. */
export const disabledTest = () => {
  const inherits = inherited(
    (element, above) =>
      above ||
      attribute(element, 'aria-disabled') === 'true' ||
      dom(element).inert === true ||
      // A fieldset's own rule spares its legend and its links.
      (dom(element).localName !== 'fieldset' && dom(element).matches(':disabled')),
    false,
  );
  return (element) => inherits(element) || dom(element).matches(':disabled');
};

/** True, false or 'mixed' for whatever can be ticked, and undefined for anything else. */
export const tickOf = (element) => {
  const box = dom(element).localName === 'label' ? element.control : element;
  if (isTickBox(box)) return box.indeterminate ? 'mixed' : box.checked;
  const said = attribute(element, 'aria-checked');
  const role = attribute(element, 'role');
  if (!CHECKABLE.test(role) || (!said && /^(option|treeitem)$/.test(role))) return undefined;
  return said === 'mixed' ? said : said === 'true';
};

/**
 * How a label's tick box is hidden: 'unlisted' if an observation has no row for it, 'unseen' if it
 * has one though a person sees only the label, and '' if the box is shown or there is none.
 */
export const hiddenBoxOf = (label) => {
  const box = dom(label).localName === 'label' && label.control;
  if (!isTickBox(box || null)) return '';
  const { width, height } = box.getBoundingClientRect();
  if (!width || !height || !box.checkVisibility({ visibilityProperty: true })) return 'unlisted';
  return isUnseen(box) ? 'unseen' : '';
};

/** Whether an element is rendered, but too small, faint or far away for a person to see. */
export const isUnseen = (box) => {
  const { width, height, right, bottom } = dom(box).getBoundingClientRect();
  const { opacity, clip, clipPath } = getComputedStyle(box);
  const [win, isClipped] = [windowOf(box), clip !== 'auto' || clipPath !== 'none'];
  const isAway = right + scrollXOf(win) < 0 || bottom + scrollYOf(win) < 0;
  return width <= 2 || height <= 2 || opacity < 0.1 || isClipped || isAway;
};

/** Whether a box only takes the input, while other elements draw its value. */
export const isHiddenBox = (box) => {
  if (!isTextBox(box) && !dom(box).matches('input[type=range]')) return false;
  const parent = box.parentElement;
  const isCutOff = parent && dom(parent).clientHeight <= 2 && getComputedStyle(parent).overflow === 'hidden';
  return Boolean(isCutOff) || isUnseen(box) || getComputedStyle(box).zIndex < 0;
};

/** The option of a list that a text names: by its label or its value, or else whatever its case. */
export const optionNamed = (options, text, labelOf) => {
  const plain = (said) => said.replace(/\s+/g, ' ').trim();
  const loose = (said) => plain(said).toLowerCase();
  return (
    options.find((option) => plain(labelOf(option)) === plain(text)) ??
    options.find((option) => option.value === text) ??
    options.find((option) => loose(labelOf(option)) === loose(text))
  );
};
