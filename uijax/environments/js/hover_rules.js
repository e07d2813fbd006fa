// The rules of a page's style sheets by which the pointer brings something into sight.

import { CSS, dom, WeakMap } from './runtime.js';
import { COMBINATOR, COMMA, split, tokensOf, unnested } from './selector_syntax.js';

/** @typedef {'display' | 'visibility' | 'opacity' | 'place'} Way A way of being out of sight. */

/**
 * @typedef {object} Effect What a rule does about one way of being out of sight.
 * @property {Way} way
 * @property {boolean} hides
 * @property {boolean} isImportant
 */

/**
 * @typedef {object} Subject Where a selector wants the pointer.
 * @property {string} selector
 * @property {string} combinator What leads on from there. It is empty if nothing does.
 */

/**
 * @typedef {object} Selectors
 * @property {string} selector
 * @property {string} hovered The same, as it would match with the pointer in its place.
 * @property {Subject | null} subject Null for a rule that hides whatever the pointer does.
 */

/** @typedef {Effect & Selectors} Rule */
/** @typedef {Effect & {selector: string}} PlainRule One that does not depend on the pointer. */
/** @typedef {{rules: Rule[], plain: PlainRule[], imports: CSSImportRule[]}} Contents */

/** @type {[Way, RegExp][]} */
const HIDING_VALUES = [
  ['display', /^none$/],
  ['visibility', /^(hidden|collapse)$/],
  ['opacity', /^0%?$/],
];
const PLACING = 'position left right width height max-width max-height transform scale'.split(' ');

/** @type {WeakMap<CSSStyleSheet, Contents & {count: number, last: CSSRule}>} */
const knownSheets = new WeakMap();

/** @param {string[]} tokens */
const asHovered = (tokens) => tokens.map((each) => (each === ':hover' ? ':is(*)' : each)).join('');

/**
 * The selectors inside the brackets of a compound selector, such as those of `:is()`.
 * @param {string[]} compound
 */
function argumentsOf(compound) {
  const found = [];
  for (let i = 0, depth = 0, start = 0; i < compound.length; i++) {
    if (compound[i] === '(' && depth++ === 0) start = i + 1;
    if (compound[i] === ')' && --depth === 0) found.push(...split(compound.slice(start, i), COMMA));
  }
  return found.map((part) => part.tokens);
}

/**
 * @param {string[]} tokens Of one selector.
 * @returns {Subject | null}
 */
function subjectOf(tokens) {
  const compound = split(tokens, COMBINATOR).findLast((part) => part.tokens.includes(':hover'));
  if (!compound) return null;
  // In `.tool:is(.row:hover *)`, the pointer is wanted over another element than the compound's.
  const inner = argumentsOf(compound.tokens).map(subjectOf);
  const other = inner.find((subject) => subject?.combinator);
  const upToIt = tokens.slice(0, compound.end);
  const selector = `${asHovered(upToIt)}, ${upToIt.join('')}`; // The latter is for `:not(:hover)`.
  return other ?? { selector, combinator: tokens[compound.end] ?? '' };
}

/**
 * @param {CSSStyleDeclaration} style
 * @returns {Effect[]}
 */
function effectsOf(style) {
  return HIDING_VALUES.flatMap(([way, hiding]) => {
    const value = style.getPropertyValue(way);
    if (!value) return [];
    const isImportant = style.getPropertyPriority(way) === 'important';
    return { way, hides: hiding.test(value), isImportant };
  });
}

/**
 * @param {string} selectors
 * @param {CSSStyleDeclaration} style
 * @param {Contents} contents Gains the rules.
 */
function addRules(selectors, style, contents) {
  const mayHover = selectors.includes(':hover');
  const all = effectsOf(style);
  if (!mayHover) contents.plain.push(...all.map((each) => ({ ...each, selector: selectors })));
  const effects = all.filter((effect) => mayHover || effect.isImportant);
  if (mayHover && PLACING.some((name) => style.getPropertyValue(name))) {
    effects.push({ way: 'place', hides: false, isImportant: false });
  }
  if (!effects.length) return;
  const rules = split(tokensOf(selectors), COMMA).flatMap(({ tokens }) => {
    const [selector, hovered, subject] = [tokens.join(''), asHovered(tokens), subjectOf(tokens)];
    const isValid = (/** @type {string} */ each) => CSS.supports(`selector(:not(${each}))`);
    if (tokens.includes('::') || ![hovered, subject?.selector ?? '*'].every(isValid)) return [];
    return effects
      .filter((effect) => subject || (effect.hides && effect.isImportant))
      .map((effect) => ({ ...effect, selector, hovered, subject }));
  });
  contents.rules.push(...rules);
}

/**
 * @param {CSSRuleList} list
 * @param {string} outer The selector of the rule that these are nested in.
 * @param {Window} win
 * @param {Contents} contents Gains what is found.
 */
function read(list, outer, win, contents) {
  for (let i = 0; i < list.length; i++) {
    // The classes of a frame's rules are the frame's own, so `instanceof` cannot tell them apart.
    const rule = /** @type {any} */ (list[i]);
    if ('styleSheet' in rule) contents.imports.push(rule);
    if (rule.media && !win.matchMedia(rule.media.mediaText).matches) continue;
    if (rule.type === rule.SUPPORTS_RULE && !CSS.supports(rule.conditionText)) continue;
    const own = rule.selectorText ?? rule.start; // The latter is that of `@scope`.
    const selector = own ? unnested(own, outer) : outer;
    if (selector && rule.style) addRules(selector, rule.style, contents);
    if (rule.cssRules?.length) read(rule.cssRules, selector, win, contents);
  }
}

/**
 * A sheet is read again only when it has gained or lost rules.
 * @param {CSSStyleSheet | null} sheet
 * @param {Window} win
 * @returns {Contents[]} Those of the sheets that it imports, and then its own.
 */
function contentsOf(sheet, win) {
  if (!sheet || sheet.disabled) return [];
  if (sheet.media.length && !win.matchMedia(sheet.media.mediaText).matches) return [];
  let list;
  try {
    list = sheet.cssRules;
  } catch {
    return []; // The browser lets no script read a sheet of another origin.
  }
  const [count, last] = [list.length, list[list.length - 1]];
  let known = knownSheets.get(sheet);
  if (!known || known.count !== count || known.last !== last) {
    known = { count, last, rules: [], plain: [], imports: [] };
    read(list, '', win, known);
    knownSheets.set(sheet, known);
  }
  return [...known.imports.flatMap((rule) => contentsOf(rule.styleSheet, win)), known];
}

/** @param {Document | ShadowRoot} root */
function sheetsOf(root) {
  const { styleSheets, adoptedStyleSheets, ownerDocument } = dom(root);
  const win = dom(ownerDocument ?? root).defaultView;
  if (!win || !styleSheets) return [];
  return [...styleSheets, ...adoptedStyleSheets].flatMap((sheet) => contentsOf(sheet, win));
}

/**
 * The rules that depend on the pointer, and the important ones that hide an element in spite of it.
 * @param {Document | ShadowRoot} root
 * @returns {Rule[]}
 */
export function hoverRulesOf(root) {
  return sheetsOf(root).flatMap((contents) => contents.rules);
}

/**
 * Whether the rules that do not depend on the pointer hide an element. The last one decides.
 * @param {Element} element
 * @param {Way} way
 */
export function isHiddenAnyway(element, way) {
  const node = dom(element);
  const rules = sheetsOf(node.getRootNode()).flatMap(({ plain }) =>
    plain.filter((rule) => rule.way === way),
  );
  const applies = (/** @type {PlainRule} */ rule) => node.matches(rule.selector);
  return rules.some((rule) => rule.hides && applies(rule)) && rules.findLast(applies)?.hides;
}
