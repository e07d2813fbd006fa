// @ts-nocheck
// The simulated phone: its state, and its stack of screens.

import { options } from '../options.js';

const MAX_TEXT = 10000; // In one box.

export const phone = {
  WIDTH: options.screen[0],
  HEIGHT: options.screen[1],
  screens: {}, // By name, a function that lays out one entry of the stack.
  state: null,
  shown: null, // The latest layout.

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

  enter: () => phone.shown.views.find((view) => view.focused)?.submit?.(),
};
