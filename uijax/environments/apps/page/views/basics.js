// Widgets that every view uses.

import { habit, has } from '../habits.js';
import { keys } from '../keys.js';

/** @import { Scope } from '../keys.js' */
/** @import { Session } from '../session.js' */
/** @import { Part, Value, Widget } from '../types.js' */
/** @typedef {Widget | Widget[] | false | '' | null | undefined} Child */

/** For each standard button, its icons and its captions. */
const WORDS = {
  save: [
    ['check', 'save'],
    ['Save', 'Save changes', 'Apply', 'Update', 'Done', 'Submit'],
  ],
  create: [
    ['check', 'plus'],
    ['Create', 'Save', 'Add', 'Submit', 'Done'],
  ],
  cancel: [['x'], ['Cancel', 'Cancel', 'Discard', 'Discard changes']],
  confirm: [['check'], ['Confirm', 'Yes', 'OK', "Yes, I'm sure", 'Continue']],
  edit: [
    ['pencil', 'square-pen', 'pen'],
    ['Edit', 'Edit', 'Change', 'Modify'],
  ],
  view: [
    ['eye', 'chevron-right'],
    ['View', 'Open', 'Details'],
  ],
  close: [['x'], ['Close', 'Close', 'Dismiss']],
  back: [
    ['arrow-left', 'chevron-left'],
    ['Back', 'Go back'],
  ],
  home: [
    ['house', 'layout-dashboard'],
    ['Home', 'Dashboard', 'Overview', 'Start'],
  ],
  more: [
    ['ellipsis', 'ellipsis-vertical'],
    ['More', 'More actions', 'Actions', 'Options'],
  ],
  drawer: [['menu', 'panel-left'], ['Menu']],
  filters: [
    ['funnel', 'sliders-horizontal', 'list-filter'],
    ['Filter', 'Filters', 'Refine'],
  ],
  clear: [
    ['x', 'rotate-ccw'],
    ['Clear', 'Clear filters', 'Reset', 'Show all'],
  ],
  search: [['search'], ['Search', 'Go', 'Find']],
  next: [
    ['chevron-right', 'arrow-right'],
    ['Next', 'Next page', 'Older'],
  ],
  previous: [
    ['chevron-left', 'arrow-left'],
    ['Previous', 'Previous page', 'Prev'],
  ],
};

/** @type {(children: Child[]) => Widget[]} */
export const present = (children) =>
  children.flat().filter((child) => typeof child === 'object' && child !== null);

/** @type {(as: string, children: Child[], more?: Partial<Widget>) => Widget} */
export const box = (as, children, more) => ({
  type: 'box',
  as,
  children: present(children),
  ...more,
});

/** @type {(as: string, caption: string, more?: Partial<Widget>) => Widget} */
export const text = (as, caption, more) => ({ type: 'text', as, caption, ...more });

/** @type {(caption: string, press: () => void, more?: Partial<Widget>) => Widget} */
export const button = (caption, press, more) => ({
  type: 'button',
  as: 'plain',
  caption,
  press,
  ...more,
});

/**
 * A standard button, in the application's own words.
 * @type {(name: keyof typeof WORDS, press: () => void, more?: Partial<Widget>) => Widget}
 */
export function standard(name, press, more) {
  const [icons, captions] = WORDS[name];
  const hasIcon = more?.isIconOnly || has('icons on standard buttons', 0.2);
  const icon = hasIcon ? habit(`icon ${name}`, icons) : '';
  return button(habit(`caption ${name}`, captions), press, { icon, ...more });
}

/**
 * A link to a record from another page. One that the instruction names by a column could not be
 * told by this, so the teacher does not know it.
 * @type {(session: Session, scope: Scope) => Widget}
 */
export function recordLink(session, scope) {
  const { wants } = session.problem;
  const isTold = wants.every((want) => want.kind !== scope.kind || want.is_by_title);
  const key = isTold ? keys.record(scope) : undefined;
  return button(session.store.titleOf(scope), () => session.jumpTo(scope), { as: 'link', key });
}

/** @type {(widgets: Widget[]) => Widget[]} Those too that lie in closed menus. */
export const allIn = (widgets) =>
  widgets.flatMap((each) => [each, ...allIn([...(each.heads ?? []), ...(each.children ?? [])])]);

/** @type {(widgets: Widget[]) => string[]} All that can be reached through these widgets. */
export const keysIn = (widgets) =>
  allIn(widgets).flatMap((each) => [each.key ?? [], each.leads ?? []].flat());

/**
 * Turns a button into a menu of items.
 * @type {(session: Session, key: string, head: Widget, items: Widget[]) => Widget}
 */
export function menu(session, key, head, items) {
  const isOn = session.popup === key;
  return {
    ...head,
    type: 'menu',
    key,
    isOn,
    leads: isOn ? [] : keysIn(items),
    children: items.map((item) => ({ ...item, as: 'item', isIconOnly: false })),
    press: () => {
      session.popup = isOn ? '' : key;
    },
  };
}

/** @type {(session: Session, key: string, items: Widget[], isDoor?: boolean) => Widget} */
export function overflow(session, key, items, isDoor = true) {
  const head = standard('more', () => {}, { isIconOnly: has('more is an icon', 0.7), isDoor });
  return menu(session, `more|${key}`, head, items);
}

/**
 * A button that shows and hides some content below it.
 * @type {(session: Session, name: string, head: Widget, content: Widget[], startsOpen?: boolean) => Widget[]}
 */
export function fold(session, name, head, content, startsOpen = false) {
  const isOn = session.folds.get(name) ?? startsOpen;
  const press = () => session.folds.set(name, !isOn);
  const toggle = {
    key: `fold|${name}`,
    ...head,
    isOn,
    press,
    leads: isOn ? [] : keysIn(content),
    isDoor: !isOn,
  };
  return isOn ? [toggle, box('folded', content)] : [toggle];
}

/** @type {(session: Session, caption: string, children: Child[], heads?: Child[]) => Widget} */
export const dialog = (session, caption, children, heads = []) => ({
  type: 'dialog',
  caption,
  children: present(children),
  heads: present(heads),
  press: () => session.closeDialog(),
});

/**
 * Does a deed once a dialog has confirmed it. The button that confirms has the key of the deed.
 * @type {(session: Session, key: string, caption: string, subject: string, deed: () => void) => void}
 */
export function confirming(session, key, caption, subject, deed) {
  const question = habit('question', [
    'Are you sure?',
    'This cannot be undone.',
    `Do you want to go ahead with this for ${subject}?`,
    `This will affect ${subject}.`,
  ]);
  const confirm = () => {
    session.closeDialog();
    deed();
  };
  const more = { key, as: habit('confirming button', ['primary', 'danger']) };
  const yes = has('confirms by name')
    ? button(caption, confirm, more)
    : standard('confirm', confirm, more);
  const no = button(
    habit('no', ['Cancel', 'Cancel', 'No', 'Go back']),
    () => session.closeDialog(),
    { key: 'close' },
  );
  const heads = has('yes comes last') ? [no, yes] : [yes, no];
  session.showDialog(() => dialog(session, `${caption}?`, [text('plain', question)], heads));
}

/**
 * A value as the page writes it.
 * @type {(part: Part, value: Value) => string}
 */
export function written(part, value) {
  if (Array.isArray(value)) return value.join(', ') || 'None';
  if (!value) return '-';
  if (part.type === 'switch') {
    const [on, off] = habit('switch words', [
      ['Yes', 'No'],
      ['On', 'Off'],
      ['Enabled', 'Disabled'],
    ]);
    return value === 'on' ? on : off;
  }
  if (part.type === 'date') {
    const locale = habit('dates', ['', 'en-US', 'en-GB']);
    const day = new Date(`${value}T12:00`);
    return locale ? day.toLocaleDateString(locale, { dateStyle: 'long' }) : value;
  }
  if (!part.unit) return value;
  return part.type === 'money' && part.unit.length === 1
    ? part.unit + value
    : `${value} ${part.unit}`;
}

/** @param {string} kind */
export const nounOf = (kind) => kind.replaceAll('_', ' ');
