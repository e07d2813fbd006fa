// Finds the elements whose style may have changed, though no attribute of theirs or above them has.
//
// While the style sheets stay the same, that takes a rule which begins or ceases to match. So each
// selector that asks about states or neighbours is run again, and its matches are compared.

import { follow } from './pending.js';
import { dom, heightOf, Map, Set, widthOf } from './runtime.js';
import { COMMA, split, tokensOf, unnested, withoutPseudoElement } from './selector_syntax.js';

/** @typedef {{text: string, selectors: Set<string>, media: Set<string>}} Styles */

// The states that the browser's own style sheet asks about, and those that a reading does.
const STATES = `:active :focus :focus-visible :is(button,input):hover :checked :indeterminate
  :user-invalid :autofill :popover-open :modal :fullscreen :not(:defined)`.split(/\s+/);
// With these, a style can change while the same rules match.
const UNFOLLOWED = /@container|@scope|@namespace|(sibling-index|sibling-count|random)\(/;
const LITERAL = /\\.|"(?:[^"\\]|\\.)*"/g;
const STATE_OR_NEIGHBOUR = /[+~](?!=)|:(?!is\(|not\(|where\(|root\b)/;
// Characters of style sheets for each element. Past this, it is quicker to read the page anew.
const MAX_STYLES = 150;

/** @type {Styles} */
let styles = { text: '', selectors: new Set(), media: new Set() };
/** @type {Map<string, ArrayLike<Element>>} */
let matches = new Map();
let surroundings = '';
let exceeded = 0; // The greatest limit that the style sheets have been found to pass.
let registered = 0; // How many custom properties scripts have registered.

follow(window.CSS, 'registerProperty', () => void registered++);

/**
 * The sheets that these import, and these.
 * @param {CSSStyleSheet[]} sheets
 * @returns {CSSStyleSheet[]}
 */
function withImports(sheets) {
  return sheets.flatMap((sheet) => {
    const imported = [];
    for (const rule of /** @type {Iterable<any>} */ (sheet.cssRules)) {
      if (rule.styleSheet) imported.push(rule.styleSheet);
      if (rule.selectorText) break; // Imports come first.
    }
    return [...withImports(imported), sheet];
  });
}

/**
 * All that the sheets say, or null if that is longer than the limit.
 * @param {CSSStyleSheet[]} sheets
 * @param {number} limit
 */
function textOf(sheets, limit) {
  let text = '';
  for (const { cssRules, disabled, href, media } of sheets) {
    text += `\n${href} ${disabled} ${media.mediaText}\n`;
    for (let i = 0; i < cssRules.length; i++) {
      text += cssRules[i].cssText;
      if (text.length > limit) return null;
    }
  }
  return text;
}

/**
 * @param {any} holder A sheet or a rule.
 * @param {string} outer The selector of the rule that it is nested in.
 * @param {Styles} found Gains its media queries, and its selectors of states and neighbours.
 */
function gather(holder, outer, found) {
  if (holder.media?.length) found.media.add(holder.media.mediaText);
  const own = holder.selectorText && holder.type === holder.STYLE_RULE;
  const selectors = own ? unnested(holder.selectorText, outer) : outer;
  if (own && /[:+~]/.test(selectors)) {
    for (const { tokens } of split(tokensOf(selectors), COMMA)) {
      const selector = withoutPseudoElement(tokens);
      if (STATE_OR_NEIGHBOUR.test(selector.replace(LITERAL, ''))) found.selectors.add(selector);
    }
  }
  for (const rule of holder.cssRules ?? []) gather(rule, selectors, found);
}

/** What else any element's style or address may depend on. */
function describeSurroundings() {
  const page = dom(document);
  const media = [...styles.media].map((query) => window.matchMedia(query).matches);
  const tags = [...page.querySelectorAll('meta, link')].map((each) => each.outerHTML);
  const view = [widthOf(window), heightOf(window), page.documentElement?.checkVisibility()];
  return [page.baseURI, page.designMode, page.compatMode, registered, view, media, tags].join('\n');
}

/**
 * The elements that are in only one of these.
 * @param {ArrayLike<Element>} before
 * @param {ArrayLike<Element>} now
 */
function difference(before, now) {
  let same = 0;
  const count = now.length;
  while (same < count && before[same] === now[same]) same++;
  if (same === count && same === before.length) return [];
  const [old, fresh] = [new Set(Array.from(before)), new Set(Array.from(now))];
  return [...[...old].filter((e) => !fresh.has(e)), ...[...fresh].filter((e) => !old.has(e))];
}

/**
 * @param {number} limit On the characters of the style sheets.
 * @returns {Element[] | null}
 */
function compare(limit) {
  const page = dom(document);
  const sheets = withImports([...page.styleSheets, ...page.adoptedStyleSheets]);
  const text = textOf(sheets, limit);
  if (text === null || UNFOLLOWED.test(text)) {
    exceeded = limit;
    return null;
  }
  const before = { text: styles.text, matches, surroundings };
  if (text !== styles.text) {
    styles = { text, selectors: new Set(STATES), media: new Set() };
    for (const sheet of sheets) gather(sheet, '', styles);
  }
  surroundings = describeSurroundings();
  matches = new Map([...styles.selectors].map((each) => [each, page.querySelectorAll(each)]));
  // The browser lays an image out in another way once it has failed.
  matches.set(
    'broken',
    [...page.images].filter((image) => image.complete && !image.naturalWidth),
  );
  if (text !== before.text || surroundings !== before.surroundings) return [page.documentElement];
  return [...matches].flatMap(([key, now]) => difference(before.matches.get(key) ?? [], now));
}

/**
 * The elements that may have been restyled since the last call, each with all that it holds.
 * It is null if that cannot be known, or is not worth finding out.
 * @returns {Element[] | null}
 */
export function restyledElements() {
  const limit = MAX_STYLES * dom(document).getElementsByTagName('*').length;
  let restyled = null;
  try {
    // SVG's own animations are in no list.
    const isAnimated = dom(document).querySelector('animate, set');
    if (limit >= 2 * exceeded && !isAnimated) restyled = compare(limit);
  } catch {
    // A sheet of another origin cannot be read, or a selector is only for style sheets.
  }
  if (!restyled) surroundings = '';
  return restyled;
}
