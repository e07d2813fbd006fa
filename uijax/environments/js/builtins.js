// @ts-nocheck
// Libraries such as Prototype.js and MooTools change what `Array.from` or `toJSON` do. While the
// runtime reads a user's page, the browser's own built-ins stand in for the page's. Reading is
// synchronous, so no script of the page sees the difference.

import { options } from './options.js';
import { apply, JSON, untouched } from './runtime.js';

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = untouched.Reflect;
const [{ keys: keysOf, setPrototypeOf }, { isArray }] = [untouched.Object, untouched.Array];
const LANGUAGE = 'Object Array String Number Boolean Function RegExp Map Set WeakMap WeakSet';
const DOM = 'Node Element Document Range NodeList';

/** Each guarded object of the page, with its members as the browser made them. */
const guarded = [];

function guard(object, original) {
  const members = { __proto__: null };
  for (const key of ownKeys(original)) {
    const { value } = getOwnPropertyDescriptor(original, key);
    if (typeof value === 'function' && key !== 'constructor') members[key] = value;
  }
  guarded[guarded.length] = { object, members, keys: ownKeys(members) };
}

if (options.usersPage) {
  for (const name of `${LANGUAGE} ${DOM}`.split(' ')) {
    const [own, original] = [window[name], untouched[name]];
    if (typeof own !== 'function') continue;
    guard(own, original);
    if (own.prototype) guard(own.prototype, original.prototype);
  }
  guard(window.Math, untouched.Math);
}

let reading = false;

/** Puts the browser's members in place, and gives what to undo. It may use none of them. */
function unpatch() {
  const patches = [];
  for (let i = 0; i < guarded.length; i++) {
    const { object, members, keys } = guarded[i];
    for (let k = 0; k < keys.length; k++) {
      const [key, value] = [keys[k], members[keys[k]]];
      if (object[key] === value) continue;
      const found = getOwnPropertyDescriptor(object, key);
      patches[patches.length] = { object, key, descriptor: found && { __proto__: null, ...found } };
      defineProperty(object, key, { __proto__: null, value, writable: true, configurable: true });
    }
  }
  return patches;
}

export function withBrowsersBuiltIns(read) {
  if (!options.usersPage) return read;
  return (...args) => {
    if (reading) return apply(read, null, args);
    const patches = unpatch();
    reading = true;
    try {
      return apply(read, null, args);
    } finally {
      reading = false;
      for (let i = 0; i < patches.length; i++) {
        const { object, key, descriptor } = patches[i];
        if (descriptor) defineProperty(object, key, descriptor);
        else deleteProperty(object, key);
      }
    }
  };
}

/** A copy that inherits nothing, and so no `toJSON`, which a page can define beyond removal. */
function bare(value) {
  if (typeof value !== 'object' || !value) return value;
  const copy = isArray(value) ? [] : {};
  setPrototypeOf(copy, null);
  const keys = keysOf(value);
  for (let i = 0; i < keys.length; i++) copy[keys[i]] = bare(value[keys[i]]);
  return copy;
}

const { stringify: toJson } = JSON;
export const stringify = options.usersPage ? (value) => toJson('toJSON' in [] ? bare(value) : value) : toJson;
