// @ts-nocheck
// Screens as flat lists of views, which become both the picture and the view tree.
//
// A view has a `kind`, a `box` [left, top, width, height], and perhaps `text`, `description`, `id`,
// `colour`, `checked`, a `parent` view, a `tap` function, and a `role`, which only the oracle sees.

import { Map, Set } from '../runtime.js';
import { phone } from './device.js';

const { WIDTH, HEIGHT } = phone;
const STATUS_BAR = 18;
const KEY_HEIGHT = 36;
const KEY_ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl:', 'zxcvbnm.-⌫'];
const KEYBOARD_TOP = HEIGHT - 5 * KEY_HEIGHT;
const LEAST_SHOWN = 10; // Of a view's height, for it to be listed.
const [LEAF, FOCUSED, CHECKED, CLICKABLE, SCROLLABLE] = [1, 2, 8, 128, 256];
const CLASSES = {
  panel: 'framelayout', list: 'recyclerview', row: 'linearlayout', card: 'cardview',
  button: 'button', icon: 'imagebutton', box: 'edittext', switch: 'switch', tick: 'checkbox',
  picture: 'imageview', spinner: 'progressbar',
}; // Every other kind is a text view.

class Layout {
  views = [];
  keys = [];
  behind = []; // What a dialog covers: drawn, but neither listed nor touched.
  hidden = new Map(); // By role, the scroll direction to a view that is out of sight.
  scrollRange = 0;
  #list = null;

  constructor(screen, bottom) {
    Object.assign(this, { screen, top: STATUS_BAR, bottom, height: bottom });
  }

  add(kind, [left, top, width, height], details = {}) {
    const list = this.#list;
    const [from, to] = list ? [list.box[1], list.box[1] + list.box[3]] : [0, this.bottom];
    if (list) top += from - this.screen.scroll;
    const [upper, lower] = [Math.max(top, from), Math.min(top + height, to)];
    const view = { kind, box: [left, upper, width, lower - upper], parent: list, ...details };
    if (lower - upper >= Math.min(LEAST_SHOWN, height) && (!details.parent || details.parent.shown)) {
      this.views.push(Object.assign(view, { shown: true }));
    } else if (details.role) this.hidden.set(details.role, top < from ? -1 : 1);
    return view;
  }

  /** A list that scrolls. `fill` adds views from a top of 0, and returns their whole height. */
  list(top, bottom, id, fill) {
    this.#list = this.add('list', [0, top, WIDTH, bottom - top], { id });
    this.scrollRange = Math.max(fill() - (bottom - top), 0);
    this.#list.scrolls = this.scrollRange > 0;
    this.#list = null;
  }

  /** A text box, with a button that clears it once it holds something. */
  box(role, [left, top, width, height], { hint, id, submit }) {
    const { texts } = this.screen;
    const text = texts[role] ?? '';
    this.add('box', [left, top, width - (text ? 28 : 0), height], {
      role, id, text: text || hint, value: text, focused: phone.state.focus === role,
      tap: () => (phone.state.focus = role),
      submit: () => text.trim() && submit?.(text.trim()),
    });
    if (!text) return;
    this.add('icon', [left + width - 28, top, 28, height], {
      role: `clear ${role}`, glyph: '×', description: 'Clear', tap: () => (texts[role] = ''),
    });
  }

  /** Buttons of equal width, side by side. */
  bar(kind, top, height, buttons) {
    const width = Math.floor(WIDTH / buttons.length);
    buttons.forEach((each, i) => this.add(kind, [i * width + 3, top, width - 6, height], each));
  }
}

function keyboard() {
  const key = (glyph, left, row, width, tap) => ({
    kind: 'key', glyph, tap,
    box: [left + 1, KEYBOARD_TOP + row * KEY_HEIGHT + 2, width - 2, KEY_HEIGHT - 4],
  });
  const unit = WIDTH / 10;
  return [
    { kind: 'panel', box: [0, KEYBOARD_TOP, WIDTH, HEIGHT], colour: '#dfe1e5' },
    ...KEY_ROWS.flatMap((row, y) =>
      [...row].map((c, x) => key(c, x * unit, y, unit, () => phone.type(c === '⌫' ? null : c))),
    ),
    key('space', 0, 4, 7 * unit, () => phone.type(' ')),
    key('enter', 7 * unit, 4, 3 * unit, phone.enter),
  ];
}

export const layOut = () => {
  const { focus, dialog, loading } = phone.state;
  const screen = phone.top();
  const typing = focus && !dialog && !loading;
  const ui = new Layout(screen, typing ? KEYBOARD_TOP : HEIGHT);
  (loading ? phone.screens.loading : phone.screens[screen.name])(ui, screen);
  if (typing) ui.keys = keyboard();
  if (dialog && !loading) {
    const veil = { kind: 'panel', box: [0, 0, WIDTH, HEIGHT], colour: '#0008' };
    Object.assign(ui, { behind: [...ui.views, veil], views: [], hidden: new Map(), bottom: HEIGHT });
    dialog.layOut(ui);
  }
  return ui;
};

export const draw = ({ behind, views, keys }) => {
  const status = { kind: 'small', box: [0, 0, WIDTH, STATUS_BAR], text: '  9:41', colour: '#f1f3f4' };
  document.body.replaceChildren(
    ...[...behind, ...views, ...keys, status].map((view) => {
      const [left, top, width, height] = view.box;
      const node = document.createElement('div');
      const states = ['checked', 'focused'].filter((name) => view[name]);
      node.className = [view.kind, ...states, view.value === '' ? 'empty' : ''].join(' ');
      node.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
      if (view.colour) node.style.setProperty(view.kind === 'app' ? '--colour' : 'background', view.colour);
      node.textContent = view.glyph ?? view.text ?? '';
      return node;
    }),
  );
};

/** What uiautomator would list: the top window without the keyboard, as rows of `Element`. */
export const tree = ({ views, height }) => {
  const all = [{ kind: 'panel', box: [0, 0, WIDTH, height] }, ...views];
  const parents = new Set(views.map((view) => view.parent));
  return all.map((view, i) => {
    const flags =
      (i && !parents.has(view) ? LEAF : 0) | (view.focused ? FOCUSED : 0) |
      (view.checked ? CHECKED : 0) | (view.tap ? CLICKABLE : 0) | (view.scrolls ? SCROLLABLE : 0);
    const parent = i && Math.max(all.indexOf(view.parent), 0) + 1;
    const { text = '', id = '', description = '' } = view;
    const tag = CLASSES[view.kind] ?? 'textview';
    return [i + 1, parent, tag, ...view.box, flags, text, id, '', '', '', '', '', description, 0, 0];
  });
};
