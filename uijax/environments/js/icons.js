// A name for a control that has none, from its tooltip or from what its icon is called.

import { dom, getComputedStyle, Set, shadowOf } from './runtime.js';

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

const TOOLTIPS = words(`title aria-label data-tooltip data-tip data-title data-original-title
  data-bs-title data-bs-original-title data-tippy-content data-tooltip-content data-balloon
  mattooltip ngbtooltip ptooltip uk-tooltip tooltip`);
const ICON_ATTRIBUTES = words(`data-icon data-icon-name data-lucide data-feather data-mat-icon-name
  icon fonticon svgicon uk-icon`);
// The prefixes of icon fonts' classes, and of the classes that sets of SVG icons carry.
const SETS = `fa bi mdi lucide feather glyphicon octicon anticon dashicons codicon ion ri ti pi ph bx
  bxs la uil zmdi tabler icon icons ico`;
const PREFIX = new RegExp(`^(?:(?:${words(SETS).join('|')})[-_]+)+`, 'i');
const ICON_CLASS = /^(?:[a-z]+-)?icon[-_]+(.+)$|^i-[a-z]+[-:](.+)$|^(.+?)[-_]icon$/i;
// These say how an icon is drawn or where it stands, and not what it shows.
const MANNER = new Set(
  words(`icon icons ic svg img image btn button solid regular light thin duotone brands sharp
  outline outlined rounded filled fill bold twotone o alt fw xs sm md lg xl small medium large spin
  pulse fixed inverse border white black dark primary secondary muted only wrapper container
  inline baseline px dp`),
);
const PLACE =
  /^(left|right|start|end|before|after|leading|trailing|nav|menu-item|mat|v|q|el|has|with|is)$|^(rotate|flip|pull|stack|size)\b/;
const MAX_PARTS = 12;
const MAX_NAME = 100;

/**
 * `DeleteOutlinedIcon`, `ic_delete_24px` and `mdi:delete` all give `delete`.
 * @param {string | null | undefined} code
 */
function spoken(code) {
  const bare = (code ?? '').replace(/^.*:/, '').replace(PREFIX, '');
  const parts = bare.replace(/([a-z])([A-Z])/g, '$1 $2').replace('Two Tone', '');
  const kept = parts.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  // A part with a digit is a size, a variant or a hash.
  return kept.filter((part) => /^\p{L}+$/u.test(part) && !MANNER.has(part)).join(' ');
}

/**
 * The name of a file, or that of a symbol in it.
 * @param {string | null | undefined} address
 */
function spokenAddress(address) {
  if (!address || /^(data|blob):/.test(address)) return '';
  const [path, symbol] = address.split('#');
  const file = path.replace(/\?.*/, '').replace(/.*\//, '').replace(/\..*/, '');
  return spoken(symbol || file.replace(/%[0-9a-f]{2}/gi, ' '));
}

/** @param {Element} part */
function tooltipOf(part) {
  const node = dom(part);
  if (node.localName === 'title') return node.textContent.trim();
  const said = [...TOOLTIPS, 'alt'].map((name) => node.getAttribute(name)?.trim() ?? '');
  return said.find((text) => /\p{L}/u.test(text) && !/^(true|false)$/.test(text)) ?? '';
}

/** @param {Element} part */
function declaredNameOf(part) {
  const node = dom(part);
  const codes = ICON_ATTRIBUTES.map((name) => node.getAttribute(name));
  if (/icon$/.test(node.localName)) codes.push(node.getAttribute('name'));
  const testId = node.getAttribute('data-testid') ?? '';
  if (node.localName === 'svg' || /icon/i.test(testId)) codes.push(testId);
  // An icon font draws a word such as `delete` as one glyph.
  if (!node.firstElementChild && /icon|symbol/i.test(getComputedStyle(part).fontFamily)) {
    codes.push(node.textContent);
  }
  if (node.localName === 'use') {
    return spokenAddress(node.getAttribute('href') ?? node.getAttribute('xlink:href'));
  }
  return codes.map(spoken).find(Boolean) ?? '';
}

/** @param {Element} part */
function classNameOf(part) {
  const node = dom(part);
  const classes = [...node.classList];
  if (!node.firstElementChild && classes.some((each) => /^material-(icons|symbols)/.test(each))) {
    return spoken(node.textContent);
  }
  const prefixed = classes.filter((each) => PREFIX.test(each));
  const others = classes.map((each) => ICON_CLASS.exec(each)?.slice(1).find(Boolean));
  // Semantic UI writes `trash icon`.
  const beside = node.localName === 'i' && classes.includes('icon') ? classes.join(' ') : '';
  return [...prefixed, ...others, beside].map(spoken).find((n) => n && !PLACE.test(n)) ?? '';
}

/** @param {Element} part */
function fileNameOf(part) {
  const { backgroundImage, maskImage } = getComputedStyle(part);
  const drawn = /url\("([^"]*)"\)/.exec(`${maskImage} ${backgroundImage}`)?.[1];
  const name = spokenAddress(dom(part).getAttribute('src') ?? drawn);
  return /sprite/.test(name) ? '' : name;
}

/**
 * The control and the first elements in it. Of two icons that take turns, only the shown one counts.
 * @param {Element} control
 */
function partsOf(control) {
  const parts = [control];
  for (let i = 0; i < parts.length && parts.length < MAX_PARTS; i++) {
    const [node, shadow] = [dom(parts[i]), shadowOf(parts[i])];
    const children = [...(shadow ?? node).children, ...(node.assignedElements?.() ?? [])];
    for (const child of children.slice(0, MAX_PARTS)) {
      const isShown =
        dom(child).localName === 'title' || getComputedStyle(child).display !== 'none';
      if (isShown) parts.push(child);
    }
  }
  return parts;
}

/**
 * Words that were written for people come first, and then the surest of the others.
 * @param {Element} control
 * @returns {string}
 */
export function iconNameOf(control) {
  const parts = partsOf(control);
  // The control's own classes, such as `icon-button`, say less than its icon's.
  const innerFirst = [...parts.slice(1), control];
  /** @type {[(part: Element) => string, Element[]][]} */
  const sources = [
    [tooltipOf, parts],
    [declaredNameOf, innerFirst],
    [classNameOf, innerFirst],
    [fileNameOf, innerFirst],
  ];
  for (const [read, elements] of sources) {
    for (const element of elements) {
      const name = read(element);
      if (name && name.length <= MAX_NAME) return name.replace(/\s+/g, ' ');
    }
  }
  return '';
}
