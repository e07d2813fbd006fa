// The right moves for a want, from whatever is on the screen.
//
// A path is the keys of the widgets that lead to something, from the outermost. The next move is on
// the innermost that can be reached.

import { has } from './habits.js';
import { isSameScope, keys, NEW, SETTINGS } from './keys.js';
import { isSameValue } from './store.js';
import { filterCaption, orderCaption } from './views/list_tools.js';
import { placeOfActs } from './views/lists.js';

/** @import { Scope } from './keys.js' */
/** @import { Move, Screen } from './screen.js' */
/** @import { Session } from './session.js' */
/** @import { Act, Value, Want, Widget } from './types.js' */

/** @type {(id: string) => string[]} The ids of the groups around a part, and then its own. */
const lineOf = (id) =>
  id.split(' > ').map((_, i, captions) => captions.slice(0, i + 1).join(' > '));

/** @type {(...plans: (() => Move[])[]) => Move[]} The moves of the first plan that has any. */
function first(...plans) {
  for (const plan of plans) {
    const moves = plan();
    if (moves.length) return moves;
  }
  return [];
}

export class Ways {
  /** Whether the moves only open a door, behind which the wanted thing has not yet been seen. */
  isGuess = false;

  /**
   * @param {Session} session
   * @param {Screen} screen
   * @param {Set<string>} seen The keys of all widgets that have been on the screen.
   */
  constructor(session, screen, seen) {
    this.session = session;
    this.store = session.store;
    this.screen = screen;
    this.seen = seen;
  }

  /** @param {Want} want */
  isMet(want) {
    const { kind, place, value } = want;
    const listing = this.session.listings[kind];
    const isDrawn = (/** @type {string} */ key) =>
      this.screen.drawn.some((each) => each.key === key);
    switch (want.type) {
      case 'set':
        return isSameValue(this.store.valuesOf(want)[place], value);
      case 'open':
        return isDrawn(kind ? keys.detail(want) : keys.inside(SETTINGS, place));
      case 'sort':
        return (
          isDrawn(keys.list(kind)) &&
          listing.sortedBy === place &&
          listing.order === value &&
          !listing.isNarrowed
        );
      case 'filter':
        return isDrawn(keys.list(kind)) && this.isFilteredBy(kind, { [place]: `${value}` });
      default:
        return this.store.done.has(want);
    }
  }

  /**
   * The moves toward a want that is not met. For `absent`, there are none once its place is open.
   * @param {Want} want
   * @returns {Move[]}
   */
  toward(want) {
    const { kind, place } = want;
    /** @type {Record<string, () => Move[]>} */
    const plans = {
      set: () => this.setting(want),
      do: () =>
        kind ? this.acting(want, place) : this.pressing([...this.pathToControl(want, place)], want),
      create: () => this.creating(want),
      ask: () => this.reading(want),
      count: () => this.counting(want),
      open: () =>
        this.along(
          kind ? [...this.pathToRecord(want), keys.detail(want)] : this.pathToPage(place),
          want,
        ),
      sort: () =>
        first(
          () => this.toList(want),
          () => this.filtering(kind, {}),
          () => this.sorting(kind, place, `${want.value}`),
        ),
      filter: () =>
        first(
          () => this.toList(want),
          () => this.filtering(kind, { [place]: `${want.value}` }),
        ),
      absent: () => this.lookingFor(want),
    };
    return first(() => this.choosing(want), plans[want.type]);
  }

  /** @param {string} id */
  pathToPage(id) {
    const doors = (id ? lineOf(id) : ['']).map((each) => keys.door(SETTINGS, each));
    return [...doors, keys.inside(SETTINGS, id)];
  }

  /** @param {string} kind */
  pathToList(kind) {
    return [...this.pathToPage(this.store.listOf(kind).id).slice(0, -1), keys.list(kind)];
  }

  /** @param {Scope} scope */
  pathToRecord(scope) {
    return [
      ...this.pathToList(scope.kind),
      scope.record === NEW ? keys.add(scope.kind) : keys.record(scope),
    ];
  }

  /** @type {(scope: Scope, id: string) => string[]} */
  pathToControl(scope, id) {
    const groups = lineOf(id).slice(0, -1);
    const start = scope.kind ? [...this.pathToRecord(scope), keys.edit(scope)] : [];
    const doors = (groups.length || scope.kind ? groups : ['']).map((each) =>
      keys.door(scope, each),
    );
    return [...start, ...doors, keys.control(scope, id)];
  }

  /**
   * How many keys of a path lie beyond the innermost that can be reached.
   * @param {string[]} path
   */
  distance(path) {
    const { screen } = this;
    const place = path.findLastIndex((key) => screen.has(key) || screen.leadingTo(key).length > 0);
    return place < 0
      ? Number.POSITIVE_INFINITY
      : path.length - place - (screen.has(path[place]) ? 1 : 0.5);
  }

  /**
   * The moves that bring up a path's last widget, or none if it is there.
   * @type {(path: string[], want: Want) => Move[]}
   */
  along(path, want) {
    const { screen } = this;
    const goal = path[path.length - 1];
    if (screen.has(goal)) return [];
    for (const key of path.toReversed()) {
      if (key === keys.list(want.kind) && screen.has(key)) return this.findingRow(want);
      const doors = screen.has(key) ? screen.named(key) : screen.leadingTo(key);
      if (!doors.length) continue;
      const isFar = path.indexOf(key) < path.indexOf(keys.record(want));
      const finding = isFar ? this.findingAnywhere(want) : [];
      if (finding.length) {
        const isFirst = has('finds at once') || this.session.finding.typed === want.query;
        return isFirst
          ? [...finding, ...screen.press(...doors)]
          : [...screen.press(...doors), ...finding];
      }
      this.isGuess =
        Boolean(doors[0].isDoor) && !this.seen.has(goal) && !this.seen.has(keys.list(want.kind));
      return screen.press(...doors);
    }
    return screen.closeDialog();
  }

  /**
   * Looks for a record by its title, in the search of every kind.
   * @param {Want} want
   */
  findingAnywhere(want) {
    const { screen } = this;
    const [box] = screen.named(keys.finder);
    const isInTitle =
      want.record >= 0 && this.store.titleOf(want).toLowerCase().includes(want.query.toLowerCase());
    const isNew = want.query && want.query !== this.session.finding.query;
    if (!(box && want.is_by_title && isInTitle && isNew)) return [];
    return first(
      () => screen.enter(box, want.query),
      () => screen.pressEnter(box),
    );
  }

  /** @type {(path: string[], want: Want) => Move[]} */
  pressing(path, want) {
    return first(
      () => this.along(path, want),
      () => this.screen.press(...this.screen.named(path[path.length - 1])),
    );
  }

  /** @param {Want} want */
  toList(want) {
    return this.along(this.pathToList(want.kind), want);
  }

  /**
   * In a list of several pages, the least or all of something are known only once it is sorted or
   * filtered.
   * @param {Want} want
   */
  choosing(want) {
    const { kind, by } = want;
    const key = `chosen|${kind}`;
    if (!by || this.seen.has(key)) return [];
    const order = by.which === 'least' ? 'ascending' : 'descending';
    const isPaged = this.store.scopesOf(kind).length > this.session.pageSize(kind);
    const moves = first(
      () => this.toList(want),
      () =>
        this.filtering(
          kind,
          by.which === 'all' && (isPaged || want.type === 'count') ? { [by.field]: by.value } : {},
        ),
      () => (by.which !== 'all' && isPaged ? this.sorting(kind, by.field, order) : []),
    );
    if (!moves.length) this.seen.add(key);
    return moves;
  }

  /** @type {(kind: string, filters: Record<string, string>) => boolean} */
  isFilteredBy(kind, filters) {
    const listing = this.session.listings[kind];
    return !listing.query && JSON.stringify(listing.filters) === JSON.stringify(filters);
  }

  /**
   * Leaves the list with no search, and with just these filters, of which there is at most one.
   * @type {(kind: string, filters: Record<string, string>) => Move[]}
   */
  filtering(kind, filters) {
    if (this.isFilteredBy(kind, filters)) return [];
    const { screen } = this;
    const listing = this.session.listings[kind];
    if (listing.query || Object.keys(listing.filters).some((id) => !(id in filters))) {
      return screen.press(...screen.named(keys.clear(kind)));
    }
    const [[id, value]] = Object.entries(filters);
    const [widget] = screen.named(keys.filter(kind, id));
    if (!widget) return screen.press(...screen.leadingTo(keys.filter(kind, id)));
    return screen.enter(widget, filterCaption(this.store.part(kind, id), value));
  }

  /** @type {(kind: string, id: string, order: string) => Move[]} */
  sorting(kind, id, order) {
    const { screen } = this;
    const listing = this.session.listings[kind];
    if (listing.sortedBy === id && listing.order === order) return [];
    const [list] = screen.named(keys.sort(kind));
    if (list) return screen.enter(list, orderCaption(this.store.part(kind, id), order));
    return screen.press(...screen.named(keys.sort(kind, id)));
  }

  /**
   * On a list that does not show the record: searches for it, or else turns the pages. There are
   * no moves if it is in none.
   * @param {Want} want
   * @returns {Move[]}
   */
  findingRow(want) {
    const { screen, session } = this;
    const { kind, query } = want;
    const listing = session.listings[kind];
    const matching = session.matching(kind);
    const place = matching.findIndex((scope) => isSameScope(want, scope));
    const [box] = screen.named(keys.search(kind));
    const isSearched = Boolean(query) && listing.query === query;
    const isWhole = !listing.isNarrowed && matching.length <= session.pageSize(kind);
    if (place < 0 && Object.keys(listing.filters).length) return this.filtering(kind, {});
    if (box && query && !isSearched && !isWhole) {
      const go = screen.named(keys.search(kind, 'go'));
      return first(
        () => screen.enter(box, query),
        () => [...screen.pressEnter(box), ...screen.press(...go)],
      );
    }
    if (place < 0 && listing.query && !isSearched) return this.filtering(kind, {});
    const isEarlier = place >= 0 && place < listing.page * session.pageSize(kind);
    const turns = screen.named(isEarlier ? keys.previous(kind) : keys.next(kind));
    return screen.press(...turns.filter((each) => !each.isDisabled));
  }

  /**
   * @param {Want} want
   * @returns {Move[]}
   */
  setting(want) {
    const { screen } = this;
    const { kind, place, value } = want;
    const toControl = this.pathToControl(want, place);
    const isDrafted =
      place in this.session.draft &&
      (screen.has(keys.save(want)) || screen.has(keys.control(want, place)));
    if (screen.has(keys.control(want, place)) || isDrafted) return this.entering(want, toControl);

    const option = keys.option(want, place, `${value}`);
    if (screen.has(option)) return screen.press(...screen.named(option));
    const lanes = screen.named(keys.lane(kind, place, `${value}`));
    const [card] = screen.named(keys.card(want));
    if (lanes.length && card && !this.session.popup) {
      const [title] = screen.widgets.filter(
        (each) => each.shows === keys.value(want, this.store.titleFieldOf(kind).id),
      );
      return [{ type: 'DRAG', targets: [screen.elementOf(title)], to: screen.elementOf(lanes[0]) }];
    }
    const acts = kind ? this.session.problem.kinds[kind].acts : [];
    const captions = acts.map((act) => captionFor(act, place, value)).filter(Boolean);
    const distances = captions.map((caption) =>
      this.distance([...this.pathToRecord(want), keys.act(want, caption)]),
    );
    const nearest = Math.min(...distances);
    const isFixed = this.store.part(kind, place).is_fixed;
    if (!captions.length || (!isFixed && this.distance(toControl) < nearest))
      return this.along(toControl, want);
    return this.acting(want, captions[distances.indexOf(nearest)]);
  }

  /**
   * Fills in a form, with all else that the same clause wants of it, and saves it.
   * @type {(want: Want, path: string[]) => Move[]}
   */
  entering(want, path) {
    const { screen, session, store } = this;
    const isOwn = (/** @type {Want} */ each) => each.type === 'set' && isSameScope(each, want);
    const wants = session.problem.wants.filter(
      (each) => isOwn(each) && each.clause[0] === want.clause[0] && !this.isMet(each),
    );
    const isSpoilt = Object.entries(session.draft).some(
      ([id, value]) =>
        !store.wantOn('set', want, id) && !isSameValue(value, store.valuesOf(want)[id] ?? value),
    );
    const [input] = screen.named(keys.control(want, want.place)).filter((each) => each.commit);
    const isTyped = isSameValue(session.draft[want.place] ?? [], want.value);
    return first(
      () => (isSpoilt ? screen.press(...screen.named(keys.cancel(want))) : []),
      () => (input && isTyped ? screen.pressEnter(input) : []),
      () => wants.flatMap((each) => this.filling(each, each.place, each.value, each.typed)),
      () => (isTyped ? screen.press(...screen.named(keys.save(want))) : this.along(path, want)),
    );
  }

  /** @type {(scope: Scope, id: string, value: Value, typed: Record<string, string>) => Move[]} */
  filling(scope, id, value, typed) {
    const widget = this.screen.named(keys.control(scope, id)).at(-1);
    return widget ? this.screen.enter(widget, value, typed[id]) : [];
  }

  /**
   * Uses an action on the record: by its own button, or on the ticked records.
   * @type {(want: Want, caption: string) => Move[]}
   */
  acting(want, caption) {
    const { screen, session } = this;
    const { kind } = want;
    const path = [...this.pathToRecord(want), keys.act(want, caption)];
    const { ticked } = session.listings[kind];
    const alike = session.problem.wants.filter(
      (each) => each.kind === kind && each.place === want.place && !this.isMet(each),
    );
    const isWanted = (/** @type {number} */ record) => alike.some((each) => each.record === record);
    const isRightlyTicked = ticked.has(want.record) && [...ticked].every(isWanted);
    const bulk = keys.bulk(kind, caption);
    if (screen.dialog && screen.has(bulk) && isRightlyTicked)
      return screen.press(...screen.named(bulk));

    const asks = session.problem.kinds[kind].acts.some(
      (act) => act.caption === caption && act.effect === 'asks',
    );
    const prefersTicks =
      isRightlyTicked || (placeOfActs(session, kind) === 'bulk' && this.distance(path) >= 1);
    if (asks || !prefersTicks || !screen.has(keys.tick(want))) return this.pressing(path, want);
    const ticks = this.store
      .scopesOf(kind)
      .flatMap((scope) =>
        screen
          .named(keys.tick(scope))
          .flatMap((tick) => screen.enter(tick, isWanted(scope.record) ? 'on' : 'off')),
      );
    return ticks.length ? ticks : this.pressing([bulk], want);
  }

  /**
   * @param {Want} want
   * @returns {Move[]}
   */
  creating(want) {
    const { screen, session } = this;
    const scope = { kind: want.kind, record: NEW };
    if (!screen.has(keys.save(scope))) return this.pressing(this.pathToRecord(scope), want);
    const blank = session.blank(want.kind);
    const entered = { ...blank, ...session.draft };
    const wrong = Object.entries({ ...blank, ...want.values }).filter(
      ([id, value]) => !isSameValue(entered[id], value),
    );
    if (wrong.some(([id]) => !(id in want.values)))
      return screen.press(...screen.named(keys.cancel(scope)));
    return first(
      () => wrong.flatMap(([id, value]) => this.filling(scope, id, value, want.typed)),
      () => (wrong.length ? this.along(this.pathToControl(scope, wrong[0][0]), want) : []),
      () => screen.press(...screen.named(keys.save(scope))),
    );
  }

  /**
   * @param {Want} want
   * @returns {Move[]}
   */
  reading(want) {
    const { screen } = this;
    const key = keys.value(want, want.place);
    const showing = screen.widgets.filter((each) => each.shows === key);
    if (showing.length && want.place in this.session.draft)
      return screen.press(...screen.named(keys.cancel(want)));
    if (showing.length)
      return screen.answer(
        `${showing[0].type === 'input' || showing[0].type === 'choice' ? showing[0].value : showing[0].caption}`,
        showing,
      );
    const doors = lineOf(want.place)
      .slice(0, -1)
      .flatMap((id) => [keys.viewDoor(want, id), keys.door(want, id)]);
    const start = want.kind
      ? this.pathToRecord(want)
      : doors.length
        ? []
        : [keys.door(SETTINGS, '')];
    return this.along([...start, ...doors, key], want);
  }

  /**
   * The answer is read from the total, or else from the titles of the records.
   * @param {Want} want
   * @returns {Move[]}
   */
  counting(want) {
    const { screen, store } = this;
    const { kind, by } = want;
    const titleKeys = store
      .scopesOf(kind)
      .map((scope) => keys.value(scope, store.titleFieldOf(kind).id));
    const titles = screen.widgets.filter((each) => titleKeys.includes(`${each.shows}`));
    return first(
      () => this.toList(want),
      () => this.filtering(kind, by ? { [by.field]: by.value } : {}),
      () => screen.answer(`${want.value}`, [...screen.named(keys.total(kind)), ...titles]),
    );
  }

  /**
   * @param {Want} want
   * @returns {Move[]}
   */
  lookingFor(want) {
    const { kind, record, query } = want;
    if (record >= 0) return this.along([...this.pathToRecord(want), keys.detail(want)], want);
    if (kind)
      return first(
        () => this.toList(want),
        () => (query ? this.findingRow(want) : []),
      );
    const place = lineOf(want.place).findLast((id) => this.store.find('', id));
    const path = place ? this.pathToPage(place) : [];
    return this.distance(path) < Number.POSITIVE_INFINITY ? this.along(path, want) : [];
  }
}

/**
 * The caption under which an action gives a field this value, or nothing if it cannot.
 * @type {(act: Act, field: string, value: Value) => string}
 */
function captionFor(act, field, value) {
  if (act.field !== field || (act.effect === 'sets' && act.value !== value)) return '';
  return act.effect === 'flips' && value === 'off' ? act.undo : act.caption;
}
