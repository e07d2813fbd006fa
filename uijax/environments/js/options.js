// The settings that Python gives to the page runtime when it opens a tab.

/**
 * @typedef {object} Options
 * @property {[number, number]} screen The width and height of the part of the page that is seen.
 * @property {number} maxElements The most elements that one observation lists.
 * @property {boolean} [accessibility] Whether elements get their roles and accessible names.
 * @property {boolean} [builtIn] Whether the page is a built-in task in a shared renderer.
 * @property {boolean} [completeDom] Whether to list what MiniWoB++'s own rules leave out.
 * @property {boolean} [drawCursor] Whether screenshots show the pointer.
 * @property {boolean} [finalObservation] Whether the page is observed once its episode has ended.
 * @property {boolean} [late] Whether the page's own scripts have already run.
 * @property {boolean} [realTime] Whether the page runs on the real clock.
 * @property {number} [tab] How many tabs its episode has had before this one.
 * @property {boolean} [usersPage] Whether the page is not one of the built-in tasks.
 * @property {boolean} [webTask] Whether it is read as a `WebTask`'s page, as a generated site is not.
 * @property {boolean} [webPage] Whether it is an ordinary page, and not in the style of MiniWoB++.
 */

/** @type {Options} */
// @ts-expect-error: The function that browser/scripts.py wraps the runtime in has this parameter.
// biome-ignore lint/correctness/noUndeclaredVariables: As above.
export const options = givenOptions;
