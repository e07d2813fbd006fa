// Takes apart the selectors of a style sheet, as the browser writes them out.

// Escapes and strings are whole tokens, since a class may be called `md:hover:block`.
const TOKEN = /\\[0-9a-f]{1,6} ?|\\.|"(?:[^"\\]|\\.)*"|:hover(?![\w-])|::| ?[>+~,] ?|./gis;
export const COMBINATOR = /^( | ?[>+~] ?)$/;
export const COMMA = /^ ?, ?$/;

/** @param {string} selector */
export const tokensOf = (selector) => [...(selector.match(TOKEN) ?? [])];

/**
 * The runs of tokens between the separators that lie in no brackets.
 * @param {string[]} tokens
 * @param {RegExp} separator
 */
export function split(tokens, separator) {
  const parts = [{ start: 0, end: tokens.length }];
  let depth = 0;
  tokens.forEach((token, i) => {
    if (token === '(' || token === '[') depth++;
    if (token === ')' || token === ']') depth--;
    if (depth || !separator.test(token)) return;
    parts[parts.length - 1].end = i;
    parts.push({ start: i + 1, end: tokens.length });
  });
  return parts.map(({ start, end }) => ({ start, end, tokens: tokens.slice(start, end) }));
}

/**
 * A nested rule's selector as one that stands alone.
 * @param {string} selector
 * @param {string} outer
 */
export function unnested(selector, outer) {
  if (!outer) return selector;
  const whole = split(tokensOf(selector), COMMA).map(({ tokens }) => {
    const relative = tokens.includes('&') ? tokens : ['&', ' ', ...tokens];
    return relative.map((token) => (token === '&' ? `:is(${outer})` : token)).join('');
  });
  return whole.join(', ');
}

/**
 * A selector of the elements that this one styles, or whose pseudo-elements it styles.
 * @param {string[]} tokens Of one selector.
 */
export function withoutPseudoElement(tokens) {
  if (!tokens.includes('::')) return tokens.join('');
  const before = tokens.slice(0, tokens.indexOf('::'));
  return before.join('') + (COMBINATOR.test(before.at(-1) ?? ' ') ? '*' : '');
}
