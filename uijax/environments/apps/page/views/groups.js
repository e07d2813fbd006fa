// A group's contents. The groups in it become sections, tabs, folds, pages, dialogs or menus.

import { habit, has, usually } from '../habits.js';
import { keys, SETTINGS } from '../keys.js';
import { partsIn } from '../store.js';
import { allIn, box, button, dialog, fold, menu, present, text } from './basics.js';
import { command, field, saveButtons } from './controls.js';

/** @import { Session } from '../session.js' */
/** @import { Part, Widget } from '../types.js' */
/** @import { Form } from './controls.js' */

const IN_RECORDS = ['sections', 'sections', 'tabs', 'folds'];
const IN_SETTINGS = ['sections', 'sections', 'tabs', 'tabs', 'folds', 'pages', 'pages', 'dialogs'];

/** @param {Part} part */
export const isCommand = (part) => part.type === 'button' || part.type === 'danger';

/**
 * A link to the page of a group or a list.
 * @type {(session: Session, part: Part, more?: Partial<Widget>) => Widget}
 */
export function pageLink(session, part, more) {
  return button(part.caption, () => session.visit(part.id), {
    as: 'link',
    key: keys.door(SETTINGS, part.id),
    icon: has('icons in menus', 0.6) ? part.icon : '',
    isDoor: true,
    ...more,
  });
}

/**
 * The settings in a group, with the buttons that save them if they need any.
 * @type {(session: Session, group: Part, leave?: () => void) => {content: Widget, buttons: Widget[]}}
 */
export function settings(session, group, leave) {
  const mode = usually('settings', group.id, ['instant', 'instant', 'draft', 'draft', 'rows']);
  const form = { session, scope: SETTINGS, mode };
  const content = contents(form, group);
  const isEditable = allIn([content]).some(
    (each) => each.change || each.type === 'toggle' || each.key?.startsWith('option'),
  );
  const hasDraft = mode === 'draft' && (isEditable || Object.keys(session.draft).length > 0);
  return { content, buttons: hasDraft ? saveButtons(form, leave) : [] };
}

/** @type {(form: Form, group: Part) => Widget} */
export function contents(form, group) {
  const { session, scope } = form;
  const groups = group.children.filter((part) => part.type === 'group');
  const own = group.children
    .filter((part) => part.type !== 'group')
    .map((part) =>
      part.type === 'list' ? box('line', [pageLink(session, part)]) : field(form, part),
    );
  return box('form', [own, nested(form, group, groups)], { key: keys.inside(scope, group.id) });
}

/** @type {(form: Form, parent: Part, groups: Part[]) => Widget[]} */
function nested(form, parent, groups) {
  const { session, scope, mode } = form;
  const name = `${scope.kind} ${parent.id}`;
  const ways = has('pages are long', 0.25) ? ['sections'] : scope.kind ? IN_RECORDS : IN_SETTINGS;
  const way = habit(`groups ${name}`, ways);
  /** @type {(group: Part) => string} */
  const doorOf = (group) => (mode === 'view' ? keys.viewDoor : keys.door)(scope, group.id);

  if (way === 'tabs' && groups.length > 1) {
    const shown = groups.find((group) => group.id === session.tabs.get(name)) ?? groups[0];
    const heads = groups.map((group) =>
      button(group.caption, () => session.tabs.set(name, group.id), {
        as: 'tab',
        key: doorOf(group),
        isOn: group === shown,
        isDoor: group !== shown,
      }),
    );
    return [{ type: 'tabs', heads, children: [contents(form, shown)] }];
  }
  return groups.flatMap((group) => {
    const head = button(group.caption, () => {}, { key: doorOf(group), isDoor: true });
    if (
      group.children.every(isCommand) &&
      has(`menu ${group.id}`) &&
      !isOpenWanted(session, group)
    ) {
      const items = group.children.map((part) => command(form, part));
      return box('line', [menu(session, doorOf(group), head, items)]);
    }
    if (way === 'folds') {
      const content = [contents(form, group)];
      return box(
        'stack',
        fold(session, `${scope.kind} ${group.id}`, { ...head, as: 'fold' }, content),
      );
    }
    if (way !== 'pages' && way !== 'dialogs') {
      return box('section', [text('heading', group.caption), contents(form, group)]);
    }
    const press = way === 'pages' ? () => session.visit(group.id) : () => showGroup(session, group);
    const preview = has('previews', 0.35) && text('muted', previewOf(group));
    if (!has('doors are named'))
      return box('line', [{ ...head, as: way === 'pages' ? 'link' : 'plain', press }, preview]);
    const caption = habit('door caption', ['Manage', 'Configure', 'Open', 'Edit', 'Change']);
    return box('card', [text('heading', group.caption), preview, { ...head, caption, press }]);
  });
}

/** @type {(session: Session, group: Part) => void} */
export function showGroup(session, group) {
  session.showDialog(() => {
    const { content, buttons } = settings(session, group, () => session.closeDialog());
    return dialog(session, group.caption, [content], buttons);
  });
}

/**
 * Whether the goal is to open this group, which must then be more than a menu.
 * @type {(session: Session, group: Part) => boolean}
 */
export const isOpenWanted = (session, group) =>
  Boolean(session.store.wantOn('open', SETTINGS, group.id));

/** @type {(session: Session, group: Part) => Widget[]} */
export function groupPage(session, group) {
  const { content, buttons } = settings(session, group);
  const bar = buttons.length > 0 && box('toolbar', buttons);
  return present(has('save is on top', 0.15) ? [bar, content] : [content, bar]);
}

/** @param {Part} group */
const previewOf = (group) =>
  partsIn(group)
    .slice(0, 2)
    .map((part) => part.caption)
    .join(', ');
