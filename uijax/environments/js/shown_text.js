// The text that an element would show, even while it or something around it is not rendered.

import { dom, getComputedStyle, Node } from './runtime.js';

const UNREAD = 'select, textarea, script, style, svg, [role=tooltip], [role=menu], [role=listbox]';
const MAX_DEPTH = 20;

/**
 * @param {Element} element
 * @param {number} depth
 * @returns {string}
 */
function textIn(element, depth) {
  const { visibility } = getComputedStyle(element);
  let text = '';
  for (const child of dom(element).childNodes) {
    const node = dom(child);
    if (node.nodeType === Node.TEXT_NODE) text += node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || depth > MAX_DEPTH || node.matches(UNREAD)) continue;
    const style = getComputedStyle(child);
    const isIcon = node.ariaHidden === 'true' && /icon|symbol/i.test(style.fontFamily);
    if (style.display === 'none' || style.visibility !== visibility || isIcon) continue;
    const isInline = style.display === 'inline' && node.localName !== 'br';
    text += isInline ? textIn(child, depth + 1) : ` ${textIn(child, depth + 1)} `;
  }
  return text;
}

/**
 * It leaves out what boxes, lists and tooltips hold.
 * @param {Element} element
 */
export function shownTextOf(element) {
  return dom(element).matches(UNREAD) ? '' : textIn(element, 0).replace(/\s+/g, ' ').trim();
}
