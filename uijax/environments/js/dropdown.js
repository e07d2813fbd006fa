// @ts-nocheck
// Drop-down lists. The browser's own list is a separate window whose options have no boxes and
// take no input, so this one is drawn in the page. A closed <select> is left as it is.

import { options } from './options.js';
import {
  addStyles, createElement, Event, getComputedStyle, inEveryWindow, intercept, originOf, overlay,
  resetters, Set, swallow,
} from './runtime.js';
import { markTampered } from './tampered.js';

const PICKERS = new Set(['date', 'time', 'datetime-local', 'month', 'week', 'color']);

let list = null;
let swallowClick = false;

export const isDropDown = (element) =>
  element?.localName === 'select' && !element.multiple && element.size <= 1;

/** The open list's scrolling element, in an array, or undefined. */
export const openList = () => (list ? [list.layer] : undefined);

/** Pairs of an option and the line that shows it, while the list is open. */
export const listedOptions = (select) => (list?.select === select ? list.lines : []);

export const closeList = () => {
  list?.host.remove();
  list = null;
};

export const openListOf = (select) => {
  closeList();
  const { fontSize, fontFamily } = getComputedStyle(select);
  const box = select.getBoundingClientRect();
  const [x, y] = originOf(select.ownerDocument);
  const [width, height] = options.screen;
  const { host, layer } = overlay(`
    box-sizing: border-box; min-width: ${Math.min(box.width, width)}px; max-width: ${width}px;
    max-height: ${height}px; overflow: hidden auto; border: 1px solid #767676; background: white;
    font: ${fontSize} ${fontFamily}; white-space: pre; cursor: default;`);
  const lines = [...select.options]
    .filter((option) => !option.hidden)
    .map((option) => [option, layer.appendChild(createElement('div'))]);
  for (const [option, line] of lines) line.textContent = option.label || ' ';
  list = { select, host, layer, lines };
  paintList();
  layer.style.left = `${Math.max(0, Math.min(x + box.left, width - layer.offsetWidth))}px`;
  layer.style.top = `${Math.max(0, Math.min(y + box.bottom, height - layer.offsetHeight))}px`;
};

/** Highlights the chosen option, which the keyboard changes as it does on a closed list. */
export const paintList = () => {
  if (list && !list.select.checkVisibility()) closeList();
  if (!list || list.painted === list.select.selectedIndex) return;
  list.painted = list.select.selectedIndex;
  for (const [option, line] of list.lines) {
    const color = option.selected ? 'white' : option.matches(':disabled') ? 'gray' : 'black';
    const background = option.selected ? '#1967d2' : 'white';
    line.style.cssText = `padding: 0 3px; color: ${color}; background: ${background}`;
    if (option.selected) line.scrollIntoView({ block: 'nearest' });
  }
};

/** Chooses an option as a click on it does. In a multiple list, toggles it. */
export const chooseOption = (option) => {
  const select = option.closest('select');
  if (option.matches(':disabled') || select.matches(':disabled')) return;
  closeList();
  markTampered(option);
  select.focus();
  if (option.selected && !select.multiple) return;
  option.selected = !option.selected;
  select.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  select.dispatchEvent(new Event('change', { bubbles: true }));
};

function optionAt(event) {
  const [left, top] = originOf(event.view.document);
  const [x, y] = [event.clientX + left, event.clientY + top];
  const within = ({ left, top, right, bottom }) => left <= x && x < right && top <= y && y < bottom;
  if (!within(list.layer.getBoundingClientRect())) return undefined;
  return list.lines.find(([, line]) => within(line.getBoundingClientRect()))?.[0];
}

resetters.push(() => {
  closeList();
  swallowClick = false;
});

addStyles(`
  ::-webkit-calendar-picker-indicator { pointer-events: none; }`);

inEveryWindow((win) => {
  intercept(win, 'mousedown', (event) => {
    if (!event.isTrusted) return;
    const target = event.composedPath()[0];
    swallowClick = Boolean(list);
    if (list) {
      // The page sees nothing of a click while a list is open.
      swallow(event);
      const option = optionAt(event);
      if (option) chooseOption(option);
      else closeList();
    } else if (isDropDown(target) && !target.matches(':disabled')) {
      event.preventDefault();
      target.focus();
      markTampered(target);
      openListOf(target);
    }
  });
  intercept(win, 'mouseup click dblclick', (event) => {
    if (!event.isTrusted) return;
    if (swallowClick && event.detail) swallow(event);
  });
  intercept(win, 'click', (event) => {
    if (event.composedPath()[0].type === 'color') event.preventDefault();
  });
  intercept(win, 'keydown', (event) => {
    const { key, altKey } = event;
    const target = event.composedPath()[0];
    const opens = key === ' ' || key === 'F4' || (altKey && /^Arrow(Up|Down)$/.test(key));
    if (list && (key === 'Escape' || key === 'Tab')) {
      closeList();
    } else if (isDropDown(target) && (opens || key === 'Enter')) {
      event.preventDefault();
      if (list) closeList();
      else openListOf(target);
    } else if (PICKERS.has(target.type) && opens) {
      event.preventDefault(); // Dates and times are typed. Their pickers are windows too.
    }
  });
});
