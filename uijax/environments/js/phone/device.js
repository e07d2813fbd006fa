// The simulated phone: its state, and what each action does to it. Time passes only in steps.

const TAP_SLOP = 3; // A swipe shorter than this many pixels is a tap.
const MAX_TEXT = 10000; // In one box.

const phone = (uijax.phone = {
  WIDTH: options.screen[0],
  HEIGHT: options.screen[1],
  screens: {}, // By name, a function that lays out one entry of the stack.
  state: null,

  top: () => phone.state.stack.at(-1),

  /** Shows a screen, as a part of the present app unless it names another. */
  open(name, details = {}) {
    const { state } = phone;
    state.stack.push({ name, app: phone.top()?.app, scroll: 0, texts: {}, ...details });
    state.focus = details.focus ?? null;
  },

  replace(name, details = {}) {
    const { app } = phone.state.stack.pop();
    phone.open(name, { app, ...details });
  },

  home() {
    Object.assign(phone.state, { stack: [], dialog: null, loading: 0 });
    phone.open('home', { app: 'Launcher' });
  },

  back() {
    const { state } = phone;
    if (state.dialog?.cancellable) state.dialog = null;
    else if (state.focus && !state.dialog && !state.loading) state.focus = null;
    else if (state.stack.length > 1) {
      state.stack.pop();
      Object.assign(state, { dialog: null, loading: 0, focus: null });
    }
  },

  /** Adds text to the focused box, or with `null` deletes its last character. */
  type(text) {
    const { focus, dialog, loading } = phone.state;
    if (!focus || dialog || loading) return;
    const { texts } = phone.top();
    const old = texts[focus] ?? '';
    texts[focus] = (text === null ? old.slice(0, -1) : old + text).slice(0, MAX_TEXT).toWellFormed();
  },

  enter: () => shown.views.find((view) => view.focused)?.submit?.(),
});

let shown = null; // The latest layout.

function tap(x, y) {
  const hit = ({ box: [left, top, width, height], tap }) =>
    tap && left <= x && x < left + width && top <= y && y < top + height;
  [...shown.views, ...shown.keys].findLast(hit)?.tap();
}

function swipe(x, y, [toX, toY]) {
  const screen = phone.top();
  if (Math.hypot(toX - x, toY - y) < TAP_SLOP) return tap(x, y);
  if (phone.state.dialog || Math.abs(toY - y) < Math.abs(toX - x)) return;
  if (screen.name === 'home' && toY < y) return phone.open('drawer');
  if (screen.name === 'drawer' && toY > y) return phone.back();
  screen.scroll = Math.round(Math.min(Math.max(screen.scroll + y - toY, 0), shown.scrollRange));
}

/** Whether the episode is declared a success. See `PhoneTask.judge_error`. */
function verdict(isLast) {
  const { state } = phone;
  const isClear = !state.dialog && !state.loading;
  const isMet = isClear && phone.isMet(state.goal);
  if (!state.judgeErrs) return isMet;
  state.overlooked ||= isMet;
  return !state.overlooked && (isLast || (isClear && phone.isMissed(state.goal)));
}

function observe(finished) {
  const { state } = phone;
  shown = phone.layOut();
  phone.draw(shown);
  const won = state.scored && verdict(finished || state.stepsLeft === 0);
  const reply = won ? { done: [1, 1, null] } : finished ? { done: [0, 0, 'gave up'] } : {};
  if (state.diagnosed && !won && (finished || state.stepsLeft === 0)) reply.failure = phone.failure(shown);
  if (state.advised && !reply.done) reply.action = phone.advise(shown);
  if (state.pixels) reply.markup = document.body.innerHTML;
  return `${uijax.stringify(reply)}\n${uijax.stringify(phone.tree(shown))}`;
}

uijax.start = async ({ seed, instruction, world, judgeError, stepLimit, ...settings }) => {
  const { goal } = settings;
  const random = phone.random(`${instruction} ${seed}`);
  const names = [...world.switches, ...(world.lights ?? [])];
  const switches = Object.fromEntries(names.map((name) => [name, random.chance(0.5)]));
  if (goal?.kind === 'switch') switches[goal.name] = !goal.on;
  phone.world = world;
  phone.state = {
    ...settings, random, switches, firstSwitches: JSON.stringify(switches), stepsLeft: stepLimit || Infinity,
    judgeErrs: phone.random(`judge ${instruction} ${seed}`).chance(judgeError),
    alarms: ['6:05'], notes: ['Ideas'], entries: ['First day'], verified: new Set(),
  };
  phone.home();
  return observe(false);
};

uijax.step = async ({ type, x, y, lift, text }) => {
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
