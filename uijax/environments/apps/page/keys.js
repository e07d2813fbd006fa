// The names by which the teacher knows widgets. A scope says whose values are meant.

/** @typedef {{kind: string, record: number}} Scope */

/** @type {Scope} */
export const SETTINGS = { kind: '', record: -1 };
/** The `record` of a scope whose record is still being made. */
export const NEW = -2;

/** @type {(word: string) => (scope: Scope, ...more: string[]) => string} */
const named =
  (word) =>
  ({ kind, record }, ...more) =>
    [word, kind, record, ...more].join('|');
/** @type {(word: string) => (kind: string, ...more: string[]) => string} */
const ofList =
  (word) =>
  (...parts) =>
    [word, ...parts].join('|');

export const keys = {
  door: named('door'), // To a group or a list, by its id.
  viewDoor: named('view door'), // The same, in a record that is only shown.
  inside: named('inside'), // The contents of a group or a list.
  control: named('control'),
  option: named('option'), // By its control's id and its text.
  value: named('value'),
  record: named('record'),
  detail: named('detail'),
  act: named('act'),
  tick: named('tick'),
  edit: named('edit'),
  save: named('save'),
  cancel: named('cancel'),
  card: named('card'),
  list: ofList('list'),
  add: ofList('add'),
  search: ofList('search'),
  filter: ofList('filter'),
  sort: ofList('sort'),
  clear: ofList('clear'),
  next: ofList('next'),
  previous: ofList('previous'),
  total: ofList('total'),
  bulk: ofList('bulk'),
  lane: ofList('lane'),
  finder: 'finder', // The search of every kind.
};

/** @type {(a: Scope | null, b: Scope) => boolean} */
export const isSameScope = (a, b) => a?.kind === b.kind && a.record === b.record;

/**
 * Whether to operate a widget changes data, or an entry that would. Any other only looks.
 * @param {import('./types.js').Widget} widget
 */
export const isChange = ({ key, type, leads }) =>
  /^(control|option|act|bulk|save)\|/.test(`${key}`) && type !== 'menu' && !leads?.length;
