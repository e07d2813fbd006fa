// @ts-nocheck
// Seeded choices, and elements. One stream of chance makes a site, and another sets its problem.

import { Map, Set } from '../runtime.js';

export const sites = { isTest: false, lexicon: null }; // The state of the present site.
let state = 0;

function random() {
  let z = (state = (state + 0x9e3779b9) | 0);
  z = Math.imul(z ^ (z >>> 16), 0x21f0aaad);
  z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
  return ((z ^ (z >>> 15)) >>> 0) / 2 ** 32;
}

const seed = (number) => void (state = Math.imul(number | 0, 0xc2b2ae35) ^ (sites.isTest ? 0x5bd1e995 : 0));
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const maybe = (share = 0.5) => random() < share;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A function that draws the same choices whenever it is called, whatever was drawn before. */
function fixed(make) {
  const own = between(0, 2 ** 31);
  return (...args) => {
    const before = state;
    seed(own);
    const made = make(...args);
    state = before;
    return made;
  };
}

const isKept = (item) => typeof item === 'string' && item[0] === '!';

function divide(items) {
  const kept = items.filter(isKept);
  return { kept, open: kept.length ? items.filter((item) => !isKept(item)) : items };
}

const divided = new Map(); // The lexicon's lists, which are long and never change.

export const load = (lexicon) => {
  sites.lexicon = lexicon;
  for (const list of Object.values(lexicon).flatMap(Object.values).flat()) divided.set(list, divide(list));
};

/** Training never gets an item that starts with `!`. A test site gets one wherever there is one. */
function pick(items) {
  const { kept, open } = divided.get(items) ?? divide(items);
  if (sites.isTest && kept.length) return kept[between(0, kept.length - 1)].slice(1);
  return open[between(0, open.length - 1)];
}

function shuffled(items) {
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = between(0, i);
    [copy[i], copy[j]] = [copy[j], copy[i]];
  }
  return copy;
}

const some = (items, low, high = low) => shuffled(items).slice(0, between(low, high));

/** So many results of `make` that none is another in a different letter case. */
function distinct(count, make, taken = new Set()) {
  const made = [];
  for (let tries = 0; made.length < count && tries < 50 * count; tries++) {
    const text = make();
    if (!taken.has(text.toLowerCase())) made.push(text);
    taken.add(text.toLowerCase());
  }
  return made;
}

/** An element. An attribute that starts with `on` is a listener, and one that is false is left out. */
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const name in attributes) {
    const value = attributes[name];
    if (!value && name !== 'value') continue;
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...children.flat(3).filter(Boolean));
  return element;
}

export { seed, between, maybe, times, fixed, pick, shuffled, some, distinct, h };
