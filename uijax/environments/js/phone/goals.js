// @ts-nocheck
// For each kind of goal: whether the screen shows that it is `met`, whether another goal of its
// kind is (`missed`), and the scripted oracle's `move`.

import { JSON } from '../runtime.js';
import { phone } from './device.js';

const { WIDTH, HEIGHT } = phone;
const [BACK, HOME] = [{ type: 'BACK' }, { type: 'HOME' }];

const plain = (text = '') => text.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';
const same = (a, b) => plain(a) === plain(b);
const scroll = (direction) => ({
  type: 'SWIPE', x: WIDTH / 2, y: HEIGHT * (0.5 + 0.3 * direction),
  lift: [WIDTH / 2, HEIGHT * (0.5 - 0.3 * direction)],
});

let ui, aimed; // The layout, and the role that the oracle last wanted to tap.
const find = (role) => ui.views.find((view) => view.role === role);

/** Taps the view with this role, or scrolls to it. Nothing, if the screen has none. */
function tap(role) {
  aimed = role;
  if (!find(role)) return ui.hidden.has(role) ? scroll(ui.hidden.get(role)) : null;
  const [left, top, width, height] = find(role).box;
  return { type: 'CLICK', x: left + width / 2, y: top + height / 2 };
}

/** Brings a text into a box, and then does `last`. */
function fill(role, text, last = { type: 'KEY', key: '<Enter>' }) {
  const box = find(role);
  if (box?.value && box.value !== text) return tap(`clear ${role}`);
  if (!box?.focused) return tap(role);
  return box.value ? last : { type: 'TYPE_TEXT', text };
}

/** The way into an app, or nothing once it is open. */
function enter(app, screen) {
  if (screen.app === app) return null;
  return screen.app === 'Launcher' ? (tap(app) ?? scroll(1)) : HOME;
}

const visit = (text, screen) =>
  enter('Browser', screen) ?? fill('address', text) ?? tap('address bar');

const GOALS = {
  open: {
    met: ({ app }, screen) => screen.app === app,
    missed: (_, screen) => screen.app !== 'Launcher',
    move: ({ app }, screen) => enter(app, screen),
  },
  search: {
    met: ({ query }, screen) =>
      screen.name === 'web' &&
      plain(query).split(' ').every((word) => plain(screen.query).split(' ').includes(word)),
    missed: (_, screen) => screen.name === 'web',
    move: ({ query }, screen) => visit(query, screen),
  },
  shop: {
    met: ({ site, query, first }, screen) =>
      screen.site === site &&
      (!query || (same(screen.query, query) && (first ? screen.rank === 0 : screen.name === 'results'))),
    missed: ({ query, first }, { name }) =>
      first ? name === 'product' : name === 'web' || name === (query ? 'results' : 'shop'),
    move({ site, query }, screen) {
      if (screen.site !== site) return visit(site, screen);
      if (screen.name === 'results' && same(screen.query, query)) return tap('first');
      return fill('query', query) ?? tap('to search');
    },
  },
  switch: {
    met: ({ name, on }) => phone.state.switches[name] === on,
    missed: () => JSON.stringify(phone.state.switches) !== phone.state.firstSwitches,
    move: ({ name, app = 'Settings' }, screen) => enter(app, screen) ?? tap(name),
  },
  alarm: {
    met: ({ time }) => phone.state.alarms.includes(time),
    missed: () => phone.state.alarms.length > 1,
    move: ({ time }, screen) =>
      enter('Clock', screen) ?? fill('entry', time, tap('save')) ?? tap('add') ?? tap('Alarm'),
  },
  note: {
    met: ({ text }) => phone.state.notes.some((note) => same(note, text)),
    missed: () => phone.state.notes.length > 1,
    move: ({ text }, screen) => enter('Notes', screen) ?? fill('entry', text, tap('save')) ?? tap('add'),
  },
  call: {
    met: ({ name }, screen) => screen.calling === name,
    missed: (_, screen) => Boolean(screen.calling),
    move: ({ name }, screen) =>
      enter('Contacts', screen) ?? tap(screen.contact === name ? 'call' : name),
  },
  entry: {
    met: ({ text }) => phone.state.entries.some((entry) => same(entry, text)),
    missed: () => phone.state.entries.length > 1,
    move: ({ text }, screen) => enter('Journal', screen) ?? fill('entry', text, tap('save')) ?? tap('add'),
  },
  play: {
    met: ({ name }, screen) => screen.playing === name,
    missed: (_, screen) => Boolean(screen.playing),
    move: ({ name }, screen) => enter('Radio', screen) ?? tap(screen.station === name ? 'play' : name),
  },
};

export const isMet = (goal) => GOALS[goal.kind].met(goal, phone.top());
export const isMissed = (goal) => !isMet(goal) && GOALS[goal.kind].missed(goal, phone.top());

export const advise = (layout) => {
  const { goal, dialog, loading } = phone.state;
  ui = layout;
  if (loading) return scroll(1); // The phone has no action for waiting.
  return (dialog ? tap('dismiss') : GOALS[goal.kind].move(goal, phone.top())) ?? BACK;
};

/** The paper's kind of failure, for an episode that ends on this layout. */
export const failure = (layout) => {
  if (isMissed(phone.state.goal)) return 'wrong goal';
  aimed = '';
  const move = advise(layout);
  const startsOver = aimed.startsWith('clear') || (aimed === 'address bar' && phone.top().name !== 'newTab');
  return startsOver || move === BACK || move === HOME ? 'no recovery' : 'stuck midway';
};
