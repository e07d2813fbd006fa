// @ts-nocheck
// Asks a task's scripted oracle what to do. The oracles themselves are in the `oracles` folder.

import { stringify } from './builtins.js';
import { hooks } from './hooks.js';
import { click, mouseState, whenReady } from './moves.js';
import { Map } from './runtime.js';
import { refOf, targetOf } from './snapshot.js';

const oracles = new Map();
let episode = null;

/**
 * `define('task other-task', (page) => move)` adds an oracle. After every step, whoever took it,
 * the function gets:
 *   instruction, fields   as the agent sees them, with the fields as an object
 *   pointer, down         the mouse: [x, y] or null, and whether its button is held
 *   memory                an object that lasts for the episode, for what has been on the screen
 *   calls                 the latest { args, result } of each page function named in `watch`
 * It only reads the page, and returns a move of moves.js. Returning nothing waits.
 */
export const define = (tasks, advise, { watch = [] } = {}) => {
  for (const task of tasks.trim().split(/\s+/)) oracles.set(task, { advise, watch });
};

/**
 * `defineForm(tasks, (page) => ({ goals, submit }))` adds an oracle for a page that is done once
 * some goals of moves.js hold and one element is clicked. It also gives QWeb's element actions
 * and the goal page.
 */
export const defineForm = (tasks, describe, options) => {
  const advise = (page) => {
    const { goals = [], submit } = describe(page);
    const open = goals.filter((goal) => !goal.met);
    const move = open.length ? open[0].move() : submit && click(submit);
    const listed = (element) => targetOf(refOf(element)) === element;
    const form = {
      actions: open
        .map((goal) => goal.elementAction?.())
        .filter((action) => action && listed(action.element))
        .map(({ element, text }) => [refOf(element), text ?? null]),
      submit: submit && listed(submit) ? refOf(submit) : 0,
      goal: goals.filter((goal) => goal.state).map((goal) => [refOf(goal.element), goal.state]),
    };
    return { ...move, form };
  };
  define(tasks, advise, options);
};

/** Called just before the page makes its problem. */
hooks.startOracle = (task) => {
  episode = null;
  if (!task) return;
  if (!oracles.has(task)) throw `there is no oracle for ${task}`;
  const { advise, watch } = oracles.get(task);
  const calls = {};
  for (const name of watch) {
    const original = window[name];
    window[name] = function (...args) {
      const call = (calls[name] = { args });
      return (call.result = original.apply(this, args));
    };
  }
  episode = { advise, page: { calls, memory: {}, pointer: null, down: false } };
};

/** The first advice. It needs the fields, which are extracted outside the page. */
export const firstAdvice = async ({ instruction, fields }) => {
  Object.assign(episode.page, { instruction, fields });
  return stringify({ advice: hooks.advise({}) });
};

hooks.advise = ({ pointer = null, down = false }) => {
  if (!episode?.page.fields) return undefined;
  Object.assign(mouseState, { pointer, down });
  return whenReady(episode.advise(Object.assign(episode.page, mouseState)) ?? {});
};
