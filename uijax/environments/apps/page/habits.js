// The choices that make one rendering of an application. Each has a name, and gives the same
// answer whenever it is asked in an episode.

let seed = 0;

/** @param {number} number */
export function seedHabits(number) {
  seed = number;
}

/**
 * A number from 0 up to 1.
 * @param {string} name
 */
export function chance(name) {
  let hash = seed;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x21f0aaad);
  hash = Math.imul(hash ^ (hash >>> 15), 0x735a2d97);
  return ((hash ^ (hash >>> 15)) >>> 0) / 2 ** 32;
}

/** @type {(name: string, share?: number) => boolean} */
export const has = (name, share = 0.5) => chance(name) < share;

/** @type {<T>(name: string, options: T[]) => T} */
export const habit = (name, options) => options[Math.floor(chance(name) * options.length)];

/** @type {(name: string, low: number, high: number) => number} */
export const between = (name, low, high) => low + Math.floor(chance(name) * (high - low + 1));

/**
 * The application's usual choice, from which one part in four departs.
 * @type {<T>(name: string, part: string, options: T[]) => T}
 */
export const usually = (name, part, options) =>
  habit(has(`departs ${name} ${part}`, 0.25) ? `${name} ${part}` : name, options);
