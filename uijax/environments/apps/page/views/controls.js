// One setting or field, as something to read or to change.

import { habit, has, usually } from '../habits.js';
import { keys, NEW } from '../keys.js';
import { isSameValue } from '../store.js';
import { box, button, confirming, dialog, menu, standard, text, written } from './basics.js';

/** @import { Scope } from '../keys.js' */
/** @import { Session } from '../session.js' */
/** @import { Part, Value, Widget } from '../types.js' */

/**
 * Whose values are shown, and how they are changed.
 *
 *   instant   Each change counts at once.
 *   draft     Changes wait for a button that saves them.
 *   rows      Each value has a button, which opens a dialog for it.
 *   view      They are only shown.
 *
 * @typedef {{session: Session, scope: Scope, mode: string}} Form
 */

const MOST_RADIOS = 5;
/** @type {Record<string, string>} */
const INPUT_TYPES = { person: 'text', code: 'text', money: 'number' };

/** @type {(form: Form, part: Part) => Widget} */
export function field(form, part) {
  const { session, scope, mode } = form;
  const help = has('shows help', 0.8) ? part.help : '';
  if (part.type === 'button' || part.type === 'danger') {
    return box('line', [command(form, part), help && text('muted', help)]);
  }
  const { caption } = part;
  if (part.is_fixed || mode === 'view') {
    return { type: 'field', caption, children: [shownValue(session, scope, part)] };
  }
  if (mode === 'rows' && part.type !== 'switch') {
    const edit = standard('edit', () => askFor(session, scope, part, caption), {
      as: habit('row edit', ['link', 'plain']),
      isIconOnly: has('row edit is an icon', 0.4),
      leads: [keys.control(scope, part.id)],
    });
    const shown = shownValue(session, scope, part);
    const isOneButton = has('values open their dialogs', 0.25);
    const value = isOneButton
      ? {
          ...edit,
          caption: shown.caption,
          shows: shown.shows,
          as: 'link',
          icon: '',
          isIconOnly: false,
        }
      : box('line', [shown, edit]);
    return { type: 'field', caption, help, children: [value] };
  }
  const own = control(form, part);
  if (own.isLabelled) return box('stack', [own, help && text('muted', help)]);
  const hasUnit = part.unit && own.as !== 'slider';
  const children =
    own.as === 'slider'
      ? [box('line', [own, text('muted', written(part, own.value ?? ''))])]
      : [own];
  return {
    type: 'field',
    caption: hasUnit ? `${caption} (${part.unit})` : caption,
    help,
    children,
  };
}

/** @type {(session: Session, scope: Scope, part: Part, as?: string) => Widget} */
export const shownValue = (session, scope, part, as = 'plain') =>
  text(as, written(part, session.saved(scope, part)), { shows: keys.value(scope, part.id) });

/**
 * The button of a control of the type `button` or `danger`.
 * @type {(form: Form, part: Part) => Widget}
 */
export function command({ session, scope }, part) {
  const key = keys.control(scope, part.id);
  const run = () => {
    session.store.use(scope, part.id);
    session.toast = `${part.caption}: done`;
  };
  const isDanger = part.type === 'danger';
  const press = isDanger ? () => confirming(session, key, part.caption, 'everyone', run) : run;
  return button(part.caption, press, { key, icon: part.icon, as: isDanger ? 'danger' : 'plain' });
}

/**
 * What changes a value, without its caption.
 * @type {(form: Form, part: Part) => Widget}
 */
export function control({ session, scope, mode }, part) {
  const isDraft = mode === 'draft';
  const value = (isDraft ? session.draft[part.id] : undefined) ?? session.saved(scope, part);
  /** @type {(next: Value) => void} */
  const change = (next) => {
    if (isDraft) session.draft[part.id] = next;
    else session.store.set(scope, part.id, next);
  };
  const { caption } = part;
  const key = keys.control(scope, part.id);
  /** @type {(option: string, as: string, isOn: boolean, next: Value) => Widget} */
  const optional = (option, as, isOn, next) => ({
    type: as === 'plain' ? 'button' : 'toggle',
    as,
    caption: option,
    option,
    key: keys.option(scope, part.id, option),
    shows: isOn ? keys.value(scope, part.id) : undefined,
    isLabelled: true,
    isOn,
    press: () => change(next),
  });

  if (Array.isArray(value)) {
    const boxes = part.options.map((option) => {
      const others = value.filter((each) => each !== option);
      const isOn = value.includes(option);
      return optional(option, 'check', isOn, isOn ? others : [...others, option]);
    });
    return box('options', has(`chips ${part.id}`, 0.35) ? chips(session, key, boxes) : boxes, {
      key,
    });
  }
  if (part.type === 'switch') {
    const as = usually('switches', part.id, ['switch', 'switch', 'check']);
    const isLabelled = as === 'check' && has('ticks have their own labels', 0.8);
    const isOn = value === 'on';
    return {
      type: 'toggle',
      as,
      key,
      caption,
      isLabelled,
      isOn,
      press: () => change(isOn ? 'off' : 'on'),
    };
  }
  const shows = keys.value(scope, part.id);
  if (part.options.length) {
    const ways =
      part.options.length > MOST_RADIOS ? ['list'] : ['list', 'list', 'list', 'radio', 'plain'];
    const as = habit(`choice ${part.id}`, ways);
    if (as === 'list')
      return { ...choice(session, key, caption, value, part.options, change), shows };
    return box(
      'options',
      part.options.map((each) => optional(each, as, each === value, each)),
      { key },
    );
  }
  return { ...textBox(session, part, value, isDraft, change), key, shows };
}

/**
 * The ticked boxes as tags that can be taken off, and the others in a menu.
 * @type {(session: Session, key: string, boxes: Widget[]) => Widget[]}
 */
function chips(session, key, boxes) {
  const buttons = boxes.map((each) => ({ ...each, type: 'button', shows: undefined }));
  const tags = buttons
    .filter((each) => each.isOn)
    .map((each) => {
      const cross = has('cross is a glyph')
        ? { caption: '×' }
        : {
            caption: habit('untag', ['Remove', `Remove ${each.option}`]),
            icon: 'x',
            isIconOnly: true,
          };
      return box('line', [text('badge', `${each.option}`), { ...each, ...cross, as: 'link' }]);
    });
  const others = buttons.filter((each) => !each.isOn);
  const add = button(habit('tag', ['Add', '+ Add', 'Add…', '+']), () => {});
  return others.length ? [...tags, menu(session, `chips|${key}`, add, others)] : tags;
}

/**
 * Outside a draft, what is typed counts once it is committed.
 * @type {(session: Session, part: Part, value: string, isDraft: boolean, change: (value: string) => void) => Widget}
 */
function textBox(session, part, value, isDraft, change) {
  const { id, caption, low, high } = part;
  const as = INPUT_TYPES[part.type] ?? part.type;
  /** @type {Widget} */
  const widget = { type: 'input', as, caption, low, high, value, change };
  if (isDraft) return widget;
  return {
    ...widget,
    as: as === 'note' ? 'text' : as,
    value: `${session.draft[id] ?? value}`,
    change: (next) => {
      session.draft[id] = next;
    },
    commit: () => {
      if (id in session.draft) change(`${session.draft[id]}`);
      delete session.draft[id];
    },
  };
}

/** @type {(session: Session, key: string, caption: string, value: string, options: string[], change: (value: string) => void) => Widget} */
export function choice(session, key, caption, value, options, change) {
  const isOn = session.popup === key;
  const press = () => {
    session.popup = isOn ? '' : key;
  };
  return { type: 'choice', key, caption, value, options, change, isOn, press };
}

/**
 * The buttons that save a draft and that drop it. Both then call `leave`.
 * @type {(form: Form, leave?: () => void) => Widget[]}
 */
export function saveButtons({ session, scope }, leave = () => {}) {
  const { store, draft } = session;
  const isNew = scope.record === NEW;
  const end = () => {
    session.draft = {};
    leave();
  };
  const save = () => {
    if (isNew && !draft[store.titleFieldOf(scope.kind).id]) {
      session.toast = `${store.titleFieldOf(scope.kind).caption} is required`;
      return;
    }
    if (isNew) store.create(scope.kind, session.blank(scope.kind), draft);
    else for (const [id, value] of Object.entries(draft)) store.set(scope, id, value);
    if (has('toasts', 0.7)) session.toast = habit('saved', ['Saved', 'Changes saved', 'Updated']);
    end();
  };
  const isDirty = Object.entries(draft).some(
    ([id, value]) => !isSameValue(value, session.saved(scope, store.part(scope.kind, id)) ?? ''),
  );
  const isDisabled = !isDirty && has('save waits for a change', 0.25);
  const buttons = [
    standard(isNew ? 'create' : 'save', save, { key: keys.save(scope), as: 'primary', isDisabled }),
    standard('cancel', end, { key: keys.cancel(scope) }),
  ];
  return has('yes comes last') ? buttons.reverse() : buttons;
}

/**
 * Opens a dialog in which one value is changed.
 * @type {(session: Session, scope: Scope, part: Part, title: string) => void}
 */
export function askFor(session, scope, part, title) {
  const form = { session, scope, mode: 'draft' };
  session.showDialog(() => {
    const buttons = saveButtons(form, () => session.closeDialog());
    return dialog(session, title, [field(form, { ...part, is_fixed: false })], buttons);
  });
}
