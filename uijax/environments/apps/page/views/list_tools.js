// What searches, filters, sorts and pages a list, and acts on its ticked records.

import { habit, has } from '../habits.js';
import { keys } from '../keys.js';
import { box, button, fold, nounOf, present, standard, text, written } from './basics.js';
import { choice } from './controls.js';
import { pageSizes } from './decoys.js';
import { hasFinder } from './finding.js';
import { arranged, perform } from './records.js';

/** @import { Session } from '../session.js' */
/** @import { Part, Widget } from '../types.js' */

const FILTERED = ['choice', 'link', 'switch'];
const UNTICKING = ['Unselect', 'Clear selection', 'Deselect all'];
const MOST_FILTER_TABS = 6;
const MOST_PAGE_LINKS = 7;

/**
 * Whether a goal could not be met fairly without a filter or an order on this column.
 * @type {(session: Session, kind: string, id: string) => boolean}
 */
const isNeeded = (session, kind, id) =>
  session.problem.wants.some((want) => {
    const isOnList = want.type === 'sort' || want.type === 'filter';
    return want.kind === kind && (want.by?.field === id || (isOnList && want.place === id));
  });

/** @type {(session: Session, kind: string) => Part[]} */
export const columnsOf = (session, kind) =>
  session.problem.kinds[kind].columns.map((id) => session.store.part(kind, id));

export const isSearchInHeader = () => !hasFinder() && has('search is in the header', 0.3);

/** @type {(session: Session, kind: string) => Widget[]} */
export function searchBox(session, kind) {
  if (!has(`search ${kind}`, 0.85)) return [];
  const listing = session.listings[kind];
  const commit = () => {
    if (listing.query !== listing.typed) listing.narrow({ query: listing.typed });
  };
  const way = habit('search', ['live', 'live', 'enter', 'button']);
  const plural = session.store.listOf(kind).caption.toLowerCase();
  const caption = habit('search hint', [
    'Search',
    'Search…',
    `Search ${plural}`,
    `Find a ${nounOf(kind)}`,
    'Type to filter',
  ]);
  /** @type {(typed: string) => void} */
  const change = (typed) => {
    listing.typed = typed;
    if (way === 'live') commit();
  };
  const go =
    way === 'button' &&
    standard('search', commit, { key: keys.search(kind, 'go'), isIconOnly: has('go is an icon') });
  return present([
    {
      type: 'input',
      as: 'search',
      key: keys.search(kind),
      caption,
      value: listing.typed,
      change,
      commit,
    },
    go,
  ]);
}

/** @type {(session: Session, kind: string) => Widget[]} */
export function filters(session, kind) {
  const listing = session.listings[kind];
  const parts = columnsOf(session, kind).filter(
    (part) =>
      FILTERED.includes(part.type) &&
      (has(`filter ${part.id}`, 0.55) || isNeeded(session, kind, part.id)),
  );
  const way = habit(`filters ${kind}`, ['lists', 'lists', 'tabs', 'folded']);
  const widgets = parts.map((part, i) => filter(session, kind, part, way === 'tabs' && i === 0));
  const clear = () => listing.narrow({ query: '', typed: '', filters: {} });
  const clearing =
    listing.isNarrowed && standard('clear', clear, { key: keys.clear(kind), as: 'link' });
  if (way !== 'folded' || !widgets.length) return present([widgets, clearing]);
  const head = standard('filters', () => {}, { isIconOnly: has('filters is an icon', 0.3) });
  return present([fold(session, `filters ${kind}`, head, [box('toolbar', widgets)]), clearing]);
}

/**
 * A filter's value as its option reads.
 * @type {(part: Part, value: string) => string}
 */
export const filterCaption = (part, value) =>
  part.type === 'switch' ? written(part, value) : value;

/** @type {(session: Session, kind: string, part: Part, prefersTabs: boolean) => Widget} */
function filter(session, kind, part, prefersTabs) {
  const listing = session.listings[kind];
  const values = ['', ...(part.type === 'switch' ? ['on', 'off'] : part.options)];
  const all = habit('no filter', ['All', 'Any', `Any ${part.caption.toLowerCase()}`]);
  const captions = values.map((value) => (value ? filterCaption(part, value) : all));
  const chosen = values.indexOf(listing.filters[part.id] ?? '');
  /** @type {(caption: string) => void} */
  const change = (caption) => {
    const entries = Object.entries({
      ...listing.filters,
      [part.id]: values[captions.lastIndexOf(caption)],
    });
    listing.narrow({ filters: Object.fromEntries(entries.filter(([, value]) => value)) });
  };
  if (prefersTabs && part.type === 'choice' && values.length <= MOST_FILTER_TABS) {
    const heads = captions.map((caption, i) =>
      button(caption, () => change(caption), {
        as: 'tab',
        option: caption,
        isOn: i === chosen,
        key: keys.filter(kind, part.id, caption),
      }),
    );
    return { type: 'tabs', heads, children: [], key: keys.filter(kind, part.id) };
  }
  const list = choice(
    session,
    keys.filter(kind, part.id),
    part.caption,
    captions[chosen],
    captions,
    change,
  );
  return { type: 'field', as: 'compact', caption: part.caption, children: [list] };
}

/**
 * A column's heading, which may sort by it.
 * @type {(session: Session, kind: string, part: Part) => Widget}
 */
export function columnHead(session, kind, part) {
  if (
    !has('sorts', 0.7) &&
    !columnsOf(session, kind).some(({ id }) => isNeeded(session, kind, id))
  ) {
    return text('plain', part.caption);
  }
  const listing = session.listings[kind];
  const value = listing.sortedBy === part.id ? listing.order : '';
  const order = value === 'ascending' ? 'descending' : 'ascending';
  const press = () => listing.narrow({ sortedBy: part.id, order });
  return button(part.caption, press, { as: 'sort', value, key: keys.sort(kind, part.id) });
}

/**
 * An order as an option of `sortChoice` reads.
 * @type {(part: Part, order: string) => string}
 */
export function orderCaption(part, order) {
  const isNumber = ['number', 'money', 'slider'].includes(part.type);
  const own =
    part.type === 'date'
      ? ['earliest first', 'latest first']
      : isNumber
        ? ['low to high', 'high to low']
        : ['A to Z', 'Z to A'];
  const [up, down] = habit('orders', [own, ['ascending', 'descending']]);
  return `${part.caption} (${order === 'ascending' ? up : down})`;
}

/**
 * What sorts a list that has no headings.
 * @type {(session: Session, kind: string) => Widget[]}
 */
export function sortChoice(session, kind) {
  const parts = columnsOf(session, kind);
  if (!has('sorts', 0.4) && !parts.some(({ id }) => isNeeded(session, kind, id))) return [];
  const listing = session.listings[kind];
  const orders = parts.flatMap((part) =>
    ['ascending', 'descending'].map((order) => ({
      sortedBy: part.id,
      order,
      caption: orderCaption(part, order),
    })),
  );
  orders.unshift({ sortedBy: '', order: '', caption: 'Default order' });
  const chosen =
    orders.find((each) => each.sortedBy === listing.sortedBy && each.order === listing.order) ??
    orders[0];
  const captions = orders.map((each) => each.caption);
  const list = choice(session, keys.sort(kind), 'Sort by', chosen.caption, captions, (caption) => {
    const { sortedBy, order } = orders[captions.indexOf(caption)];
    listing.narrow({ sortedBy, order });
  });
  return [
    {
      type: 'field',
      as: 'compact',
      caption: habit('sort by', ['Sort by', 'Sort', 'Order']),
      children: [list],
    },
  ];
}

/**
 * The range of the matching records that is shown.
 * @type {(session: Session, kind: string, total: number) => [number, number]}
 */
export function shownRange(session, kind, total) {
  const size = Math.min(session.pageSize(kind), Math.max(total, 1));
  const page = Math.min(session.listings[kind].page, Math.max(Math.ceil(total / size) - 1, 0));
  return [has('loads more', 0.2) ? 0 : page * size, Math.min((page + 1) * size, total)];
}

/** @type {(session: Session, kind: string, total: number) => Widget} */
export function pager(session, kind, total) {
  const listing = session.listings[kind];
  const [first, end] = shownRange(session, kind, total);
  const size = session.pageSize(kind);
  const page = Math.max(Math.ceil(end / size) - 1, 0);
  /** @type {(number: number) => () => void} */
  const turnTo = (number) => () => {
    listing.page = number;
    listing.ticked.clear();
  };
  const counted = habit('total', [
    `Showing ${first + 1}-${end} of ${total}`,
    `${total} results`,
    `Total: ${total}`,
  ]);
  const count =
    total > 0 &&
    (total > size || has('counts')) &&
    text('muted', counted, { key: keys.total(kind) });
  if (total <= size) return box('toolbar', [count]);
  if (has('loads more', 0.2)) {
    const more = button(habit('load more', ['Load more', 'Show more']), turnTo(page + 1), {
      key: keys.next(kind),
    });
    return box('toolbar', [count, end < total && more]);
  }
  const isIconOnly = has('pager has icons');
  const pages = Math.min(has('page numbers') ? Math.ceil(total / size) : 0, MOST_PAGE_LINKS);
  return box('toolbar', [
    pageSizes(session, size),
    count,
    standard('previous', turnTo(page - 1), {
      key: keys.previous(kind),
      isIconOnly,
      isDisabled: page === 0,
    }),
    Array.from({ length: pages }, (_, i) =>
      button(`${i + 1}`, turnTo(i), { as: 'link', isOn: i === page }),
    ),
    standard('next', turnTo(page + 1), {
      key: keys.next(kind),
      isIconOnly,
      isDisabled: end === total,
    }),
  ]);
}

/**
 * The actions on the ticked records.
 * @type {(session: Session, kind: string) => Widget[]}
 */
export function bulkButtons(session, kind) {
  const scopes = [...session.listings[kind].ticked].map((record) => ({ kind, record }));
  if (!scopes.length && has('bulk bar hides', 0.6)) return [];
  const acts = session.problem.kinds[kind].acts.filter((act) => act.effect !== 'asks');
  const buttons = acts.flatMap((act) =>
    [act.caption, act.undo].filter(Boolean).map((caption) => {
      const key = keys.bulk(kind, caption);
      const press = () => perform(session, key, act, caption, scopes);
      return button(caption, press, {
        key,
        icon: caption === act.undo ? '' : act.icon,
        isDisabled: !scopes.length,
      });
    }),
  );
  const untick = () => session.listings[kind].ticked.clear();
  const count = scopes.length > 0 && text('muted', `${scopes.length} selected`);
  return [
    box('toolbar', [
      count,
      count &&
        has('bulk bar unticks') &&
        button(habit('untick', UNTICKING), untick, { as: 'link' }),
      arranged(session, keys.bulk(kind), buttons, habit('bulk bar', [0, 2, 9])),
    ]),
  ];
}
