// One record: its actions, its details and the form for a new one.

import { habit, has } from '../habits.js';
import { isSameScope, keys, NEW } from '../keys.js';
import {
  box,
  button,
  confirming,
  dialog,
  menu,
  nounOf,
  overflow,
  present,
  standard,
  text,
} from './basics.js';
import { composer } from './clutter.js';
import { askFor, saveButtons } from './controls.js';
import * as decoys from './decoys.js';
import { contents } from './groups.js';

/** @import { Scope } from '../keys.js' */
/** @import { Session } from '../session.js' */
/** @import { Act, Part, Widget } from '../types.js' */

const MOST_IN_SUBMENU = 8;

/**
 * Where an open record is shown: on a `page`, in a `dialog`, or `beside` its list.
 * @type {(session: Session, kind: string) => string}
 */
export function placeOfDetail(session, kind) {
  const looks = session.looks(kind);
  if (looks === 'editor') return 'beside';
  return habit(`detail ${kind}`, [
    'page',
    'page',
    'dialog',
    looks === 'messages' ? 'beside' : 'page',
  ]);
}

/**
 * How an open record's fields are changed: a `mode` of `controls.js`.
 * @type {(session: Session, kind: string) => string}
 */
export function modeOfDetail(session, kind) {
  if (session.looks(kind) === 'editor' && has('inspectors are instant', 0.85)) return 'instant';
  return habit(`fields ${kind}`, ['view', 'view', 'draft', 'instant', 'rows']);
}

/**
 * Carries out an action on some records, after asking if this application would.
 * @type {(session: Session, key: string, act: Act, caption: string, scopes: Scope[]) => void}
 */
export function perform(session, key, act, caption, scopes) {
  const { store } = session;
  const run = () => {
    for (const scope of scopes) store.act(scope, act, caption);
    session.listings[scopes[0].kind].ticked.clear();
    if (act.effect === 'removes' && scopes.some((each) => isSameScope(session.opened, each)))
      session.open(null);
    if (has('toasts', 0.7)) session.toast = `${caption}: done`;
  };
  const subject = scopes.length > 1 ? `${scopes.length} items` : store.titleOf(scopes[0]);
  const share = { removes: 0.8, flips: 0 }[act.effect] ?? 0.2;
  if (has(`confirms ${caption}`, share)) confirming(session, key, caption, subject, run);
  else run();
}

/**
 * A button for each action that would change the record.
 * @type {(session: Session, scope: Scope) => Widget[]}
 */
export function actButtons(session, scope) {
  const values = session.store.valuesOf(scope);
  const acts = session.problem.kinds[scope.kind].acts;
  return acts
    .filter((act) => act.effect !== 'sets' || values[act.field] !== act.value)
    .map((act) => {
      const isUndo = act.effect === 'flips' && values[act.field] === 'on';
      const caption = isUndo ? act.undo : act.caption;
      const key = keys.act(scope, caption);
      const part = session.store.part(scope.kind, act.field);
      const press = () => {
        if (act.effect === 'asks') askFor(session, scope, part, caption);
        else perform(session, key, act, caption, [scope]);
      };
      const as = act.effect === 'removes' && has('red removal') ? 'danger' : 'plain';
      const leads = act.effect === 'asks' ? [keys.control(scope, act.field)] : [];
      return button(caption, press, { key, as, leads, icon: act.icon });
    });
}

/**
 * Shows the first `count` of these buttons, and puts the others in a menu.
 * @type {(session: Session, name: string, buttons: Widget[], count: number, isDoor?: boolean) => Widget[]}
 */
export function arranged(session, name, buttons, count, isDoor = true) {
  const prefersIcons = has(isDoor ? 'icons in toolbars' : 'icons in rows', isDoor ? 0.3 : 0.55);
  const shown = buttons.slice(0, count).map((each) => {
    const isIconOnly = prefersIcons && Boolean(each.icon);
    return {
      ...each,
      isIconOnly,
      icon: isIconOnly || has('icons beside captions') ? each.icon : '',
    };
  });
  const rest = buttons.slice(count);
  return rest.length ? [...shown, overflow(session, name, rest, isDoor)] : shown;
}

/**
 * An action that asks for one of a few options may list them in a menu.
 * @type {(session: Session, scope: Scope, widget: Widget) => Widget}
 */
function withSubmenu(session, scope, widget) {
  const act = session.problem.kinds[scope.kind].acts.find(
    (each) => widget.key === keys.act(scope, each.caption),
  );
  if (act?.effect !== 'asks' || !has('submenus')) return widget;
  const part = session.store.part(scope.kind, act.field);
  if (!part.options.length || part.options.length > MOST_IN_SUBMENU) return widget;
  const items = part.options.map((option) =>
    button(option, () => session.store.set(scope, part.id, option), {
      key: keys.option(scope, part.id, option),
    }),
  );
  return menu(session, `${widget.key}`, widget, items);
}

/**
 * The open record, or the form for a new one.
 * @type {(session: Session, scope: Scope) => Widget}
 */
export function detail(session, scope) {
  const { store } = session;
  const isNew = scope.record === NEW;
  const place = placeOfDetail(session, scope.kind);
  const mode = isNew || session.isEditing ? 'draft' : modeOfDetail(session, scope.kind);
  const form = { session, scope, mode };
  const staysOpen = !isNew && place !== 'dialog' && has('saving keeps it open');
  const leave = () => session.open(staysOpen ? scope : null);
  const buttons = mode === 'draft' ? saveButtons(form, leave) : [];

  const edit = mode === 'view' && [editButton(session, scope)];
  const acts = isNew || session.isEditing ? [] : present([edit, actButtons(session, scope)]);
  const count = habit(`toolbar ${scope.kind}`, [0, 1, 2, 3, 9, 9]);
  const tools = arranged(session, keys.detail(scope), acts, count).map((each) =>
    withSubmenu(session, scope, each),
  );
  const toolbar = tools.length > 0 && box('toolbar', [tools, decoys.inRecord(session)]);
  const fields = contents(
    form,
    isNew ? enterable(store.treeOf(scope.kind)) : store.treeOf(scope.kind),
  );
  const reply = mode !== 'draft' && composer(session, 0.35);
  const body = box(
    'stack',
    has('tools come last', 0.25) ? [fields, toolbar, reply] : [toolbar, fields, reply],
    {
      key: keys.detail(scope),
    },
  );

  const title = isNew ? `New ${nounOf(scope.kind)}` : store.titleOf(scope);
  const close = () => session.open(null);
  if (place === 'dialog') return { ...dialog(session, title, [body], buttons), press: close };
  const way = place === 'page' ? 'back' : 'close';
  const leads = [keys.list(scope.kind)];
  const out = standard(way, close, { as: 'link', leads, isIconOnly: has(`${way} is an icon`) });
  const head = box(
    'toolbar',
    way === 'back' ? [out, text('title', title)] : [text('heading', title), out],
  );
  return box(place === 'page' ? 'stack' : 'inspector', [
    head,
    body,
    buttons.length > 0 && box('toolbar', buttons),
  ]);
}

/** @type {(session: Session, scope: Scope) => Widget} */
export function editButton(session, scope) {
  const widget = standard('edit', () => session.open(scope, true), { key: keys.edit(scope) });
  return { ...widget, icon: 'pencil' };
}

/**
 * The fields that a new record's form has.
 * @type {(group: Part) => Part}
 */
function enterable(group) {
  const parts = group.children.map((part) => (part.type === 'group' ? enterable(part) : part));
  return {
    ...group,
    children: parts.filter((part) => !part.is_fixed && part.children?.length !== 0),
  };
}
