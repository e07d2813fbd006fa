// @ts-nocheck
// An episode on the simulated phone: what each action does to it. Time passes only in steps.

import { stringify } from '../builtins.js';
import { JSON, Set } from '../runtime.js';
import { seededRandom } from './designs.js';
import { phone } from './device.js';
import { advise, failure, isMet as isGoalMet, isMissed } from './goals.js';
import { draw, layOut, tree } from './views.js';

const TAP_SLOP = 3; // A swipe shorter than this many pixels is a tap.

function tap(x, y) {
  const hit = ({ box: [left, top, width, height], tap }) =>
    tap && left <= x && x < left + width && top <= y && y < top + height;
  [...phone.shown.views, ...phone.shown.keys].findLast(hit)?.tap();
}

function swipe(x, y, [toX, toY]) {
  const screen = phone.top();
  if (Math.hypot(toX - x, toY - y) < TAP_SLOP) return tap(x, y);
  if (phone.state.dialog || Math.abs(toY - y) < Math.abs(toX - x)) return;
  if (screen.name === 'home' && toY < y) return phone.open('drawer');
  if (screen.name === 'drawer' && toY > y) return phone.back();
  screen.scroll = Math.round(Math.min(Math.max(screen.scroll + y - toY, 0), phone.shown.scrollRange));
}

/** Whether the episode is declared a success. See `PhoneTask.judge_error`. */
function verdict(isLast) {
  const { state } = phone;
  const isClear = !state.dialog && !state.loading;
  const isMet = isClear && isGoalMet(state.goal);
  if (!state.judgeErrs) return isMet;
  state.overlooked ||= isMet;
  return !state.overlooked && (isLast || (isClear && isMissed(state.goal)));
}

function observe(finished) {
  const { state } = phone;
  phone.shown = layOut();
  draw(phone.shown);
  const won = state.scored && verdict(finished || state.stepsLeft === 0);
  const reply = won ? { done: [1, 1, null] } : finished ? { done: [0, 0, 'gave up'] } : {};
  if (state.diagnosed && !won && (finished || state.stepsLeft === 0)) reply.failure = failure(phone.shown);
  if (state.advised && !reply.done) reply.action = advise(phone.shown);
  if (state.pixels) reply.markup = document.body.innerHTML;
  return `${stringify(reply)}\n${stringify(tree(phone.shown))}`;
}

export const start = async ({ seed, instruction, world, judgeError, stepLimit, ...settings }) => {
  const { goal } = settings;
  const random = seededRandom(`${instruction} ${seed}`);
  const names = [...world.switches, ...(world.lights ?? [])];
  const switches = Object.fromEntries(names.map((name) => [name, random.chance(0.5)]));
  if (goal?.kind === 'switch') switches[goal.name] = !goal.on;
  phone.world = world;
  phone.state = {
    ...settings, random, switches, firstSwitches: JSON.stringify(switches), stepsLeft: stepLimit || Infinity,
    judgeErrs: seededRandom(`judge ${instruction} ${seed}`).chance(judgeError),
    alarms: ['6:05'], notes: ['Ideas'], entries: ['First day'], verified: new Set(),
  };
  phone.home();
  return observe(false);
};

export const step = async ({ type, x, y, lift, text }) => {
  const { state } = phone;
  const loading = state.loading && phone.top();
  state.stepsLeft -= 1;
  if (type === 'CLICK') tap(x, y);
  else if (type === 'SWIPE') swipe(x, y, lift);
  else if (type === 'TYPE_TEXT') phone.type(text);
  else if (type === 'KEY') phone.enter();
  else if (type === 'HOME') phone.home();
  else if (type === 'BACK') phone.back();
  if (loading) state.loading = loading === phone.top() ? Math.max(state.loading - 1, 0) : 0;
  return observe(type === 'FINISH');
};
