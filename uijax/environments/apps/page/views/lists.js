// The page of a kind's records: as a table, messages, cards, a board, or a list beside an inspector.

import { habit, has } from '../habits.js';
import { isSameScope, keys, NEW, SETTINGS } from '../keys.js';
import { box, button, nounOf, present, recordLink, standard, text, written } from './basics.js';
import { control, shownValue } from './controls.js';
import * as decoys from './decoys.js';
import {
  bulkButtons,
  columnHead,
  columnsOf,
  filters,
  isSearchInHeader,
  pager,
  searchBox,
  shownRange,
  sortChoice,
} from './list_tools.js';
import {
  actButtons,
  arranged,
  detail,
  editButton,
  modeOfDetail,
  placeOfDetail,
} from './records.js';

/** @import { Scope } from '../keys.js' */
/** @import { Session } from '../session.js' */
/** @import { Part, Widget } from '../types.js' */

/**
 * Where a list offers its records' actions: in each `row`, on `hover`, in a `menu`, `split` between
 * the two, for the ticked records in `bulk`, or only in a record's `detail`.
 * @type {(session: Session, kind: string) => string}
 */
export function placeOfActs(session, kind) {
  const looks = session.looks(kind);
  if (looks === 'editor' || looks === 'board')
    return habit(`acts ${kind}`, ['detail', 'detail', 'menu', 'hover']);
  return habit(`acts ${kind}`, ['row', 'hover', 'menu', 'split', 'bulk', 'detail', 'detail']);
}

/**
 * The search box is left out if the application has it in its header.
 * @type {(session: Session, list: Part) => Widget[]}
 */
export function listPage(session, list) {
  const { kind } = list;
  const { opened } = session;
  const shown = opened && detail(session, opened);
  if (shown && placeOfDetail(session, kind) === 'page') return [shown];

  const looks = session.looks(kind);
  const matching = session.matching(kind);
  const scopes = matching.slice(...shownRange(session, kind, matching.length));
  const { new: adding } = session.problem.kinds[kind];
  const add =
    adding &&
    button(adding, () => session.open({ kind, record: NEW }), {
      key: keys.add(kind),
      as: 'primary',
      icon: has('add has an icon') ? 'plus' : '',
      isIconOnly: has('add has an icon') && has('add is an icon', 0.3),
    });
  const tools = [
    !isSearchInHeader() && searchBox(session, kind),
    filters(session, kind),
    looks !== 'table' && sortChoice(session, kind),
    decoys.inList(session),
  ];
  const records = scopes.length
    ? recordsAs(session, kind, looks, scopes)
    : text('muted', habit('empty', ['No results', 'Nothing found', `No ${nounOf(kind)} matches`]));
  const main = box(
    'listing',
    [
      box('toolbar', [text('title', list.caption), add], { key: keys.inside(SETTINGS, list.id) }),
      box('toolbar', tools),
      hasTicks(session, kind) && bulkButtons(session, kind),
      records,
      pager(session, kind, matching.length),
    ],
    { key: keys.list(kind) },
  );
  return shown?.type === 'dialog' ? [main, shown] : [box('split', [main, shown])];
}

/** @type {(session: Session, kind: string) => boolean} */
const hasTicks = (session, kind) =>
  placeOfActs(session, kind) === 'bulk' ||
  (['table', 'messages'].includes(session.looks(kind)) && has(`ticks ${kind}`, 0.45));

/** @type {(session: Session, kind: string, looks: string, scopes: Scope[]) => Widget} */
function recordsAs(session, kind, looks, scopes) {
  const columns = columnsOf(session, kind);
  if (looks === 'table') return table(session, kind, scopes);
  if (looks !== 'board') {
    const items = scopes.map((scope) =>
      item(session, scope, looks === 'cards' ? 'card' : 'row', columns),
    );
    return box(looks === 'cards' ? 'grid' : 'stack', items);
  }
  const [lane] = columns.filter((part) => part.type === 'choice');
  const others = columns.filter((part) => part !== lane);
  const lanes = lane.options.map((option) => {
    const own = scopes.filter((scope) => session.saved(scope, lane) === option);
    const cards = own.map((scope) => ({
      ...item(session, scope, 'card', others),
      drag: () => {
        session.dragged = scope;
      },
    }));
    const drop = () => session.dragged && session.store.set(session.dragged, lane.id, option);
    const head = text('heading', option, { key: keys.lane(kind, lane.id, option) });
    return box('lane', [head, cards], { drop });
  });
  return box('board', lanes);
}

/** @type {(session: Session, kind: string, scopes: Scope[]) => Widget} */
function table(session, kind, scopes) {
  const columns = columnsOf(session, kind);
  const { ticked } = session.listings[kind];
  const areAllTicked = scopes.every(({ record }) => ticked.has(record));
  const tickAll = () => {
    for (const { record } of scopes) ticked[areAllTicked ? 'delete' : 'add'](record);
  };
  const rows = scopes.map((scope) => {
    const cells = columns.map((part) => cell(session, scope, part));
    const acts = box('line', [rowActs(session, scope)]);
    return box(
      'cells',
      [tick(session, scope), title(session, scope), cells, acts],
      opening(session, scope),
    );
  });
  const heads = present([
    hasTicks(session, kind) && {
      type: 'toggle',
      as: 'check',
      caption: 'Select all',
      isOn: areAllTicked,
      press: tickAll,
    },
    [session.store.titleFieldOf(kind), ...columns].map((part) => columnHead(session, kind, part)),
    text('plain', habit('last heading', ['', 'Actions'])),
  ]);
  return { type: 'table', heads, children: rows };
}

/** @type {(session: Session, scope: Scope, part: Part) => Widget} */
function cell(session, scope, part) {
  const isLive = part.type === 'switch' && !part.is_fixed && has(`live column ${part.id}`, 0.3);
  if (isLive) return { ...control({ session, scope, mode: 'instant' }, part), isLabelled: false };
  const { store } = session;
  const linked =
    part.type === 'link' &&
    has('cells are links') &&
    store.scopesOf(part.kind).find((each) => store.titleOf(each) === session.saved(scope, part));
  if (linked) return { ...recordLink(session, linked), shows: keys.value(scope, part.id) };
  return shownValue(
    session,
    scope,
    part,
    part.type === 'choice' && has('badges') ? 'badge' : 'plain',
  );
}

/** @type {(session: Session, scope: Scope, as: string, columns: Part[]) => Widget} */
function item(session, scope, as, columns) {
  const isNamedByColumn = session.problem.wants.some(
    (want) => want.kind === scope.kind && !want.is_by_title,
  );
  const isBare = session.looks(scope.kind) === 'editor' && !isNamedByColumn && has('bare layers');
  const facts = (isBare ? [] : columns).flatMap((part) => {
    if (part.type === 'switch')
      return session.saved(scope, part) === 'on' ? text('badge', part.caption) : [];
    const value = shownValue(session, scope, part, part.type === 'choice' ? 'badge' : 'muted');
    return has('facts have captions', 0.4)
      ? box('line', [text('muted', `${part.caption}:`), value])
      : value;
  });
  const parts = [tick(session, scope), title(session, scope), facts, rowActs(session, scope)];
  return box(as, parts, { ...opening(session, scope), isOn: isSameScope(session.opened, scope) });
}

/**
 * What makes a whole row or card open its record, where the application has that.
 * @type {(session: Session, scope: Scope) => Partial<Widget>}
 */
const opening = (session, scope) =>
  opensBy(scope.kind) === 'row'
    ? { key: keys.card(scope), press: () => session.open(scope) }
    : { key: keys.card(scope) };

/** @param {string} kind */
const opensBy = (kind) => habit(`opens ${kind}`, ['row', 'row', 'row', 'link', 'link', 'button']);

/** @type {(session: Session, scope: Scope) => Widget} */
function title(session, scope) {
  const part = session.store.titleFieldOf(scope.kind);
  const caption = written(part, session.saved(scope, part));
  const shows = keys.value(scope, part.id);
  const way = opensBy(scope.kind);
  if (way === 'link')
    return button(caption, () => session.open(scope), {
      as: 'link',
      key: keys.record(scope),
      shows,
    });
  return text('plain', caption, { shows, key: way === 'row' ? keys.record(scope) : undefined });
}

/** @type {(session: Session, scope: Scope) => Widget[]} */
function tick(session, scope) {
  if (!hasTicks(session, scope.kind)) return [];
  const { ticked } = session.listings[scope.kind];
  const isOn = ticked.has(scope.record);
  const caption = habit('tick', ['', 'Select', `Select ${session.store.titleOf(scope)}`]);
  const press = () => ticked[isOn ? 'delete' : 'add'](scope.record);
  return [{ type: 'toggle', as: 'check', key: keys.tick(scope), caption, isOn, press }];
}

/** @type {(session: Session, scope: Scope) => Widget[]} */
function rowActs(session, scope) {
  const { kind } = scope;
  const view =
    opensBy(kind) === 'button' &&
    standard('view', () => session.open(scope), { key: keys.record(scope), as: 'link' });
  const place = placeOfActs(session, kind);
  if (place === 'bulk' || place === 'detail') return present([view]);
  const edit =
    modeOfDetail(session, kind) === 'view' && has('rows have edit') && editButton(session, scope);
  const buttons = present([edit, actButtons(session, scope)]);
  const count = { row: 4, hover: 3, split: 1 }[place] ?? 0;
  const shown = arranged(
    session,
    keys.card(scope),
    buttons.slice(0, place === 'hover' ? count : undefined),
    count,
    false,
  );
  return present([view, box(place === 'hover' ? 'on-hover' : 'line', shown)]);
}
