// All that changes in an episode: the data, and what is open on the screen.

import { between, habit, has } from './habits.js';
import { NEW } from './keys.js';
import { partsIn, Store } from './store.js';

/** @import { Scope } from './keys.js' */
/** @import { Part, Problem, Value, Values, Widget } from './types.js' */

/** Which of a kind's records are shown. */
export class Listing {
  typed = '';
  query = '';
  /** @type {Record<string, string>} */
  filters = {};
  sortedBy = '';
  order = '';
  page = 0;
  /** @type {Set<number>} */
  ticked = new Set();

  /** @param {Partial<Listing>} changes */
  narrow(changes) {
    Object.assign(this, changes, { page: 0, ticked: new Set() });
  }

  get isNarrowed() {
    return Boolean(this.query) || Object.keys(this.filters).length > 0;
  }
}

export class Session {
  /** The id of the group or the list whose page is shown, or nothing for the home page. */
  page = '';
  /** @type {Scope | null} The record that is open. */
  opened = null;
  isEditing = false;
  /** The caption of the page of `decoys.js` that is shown in place of the home page, if one is. */
  decoy = '';
  /** The search of every kind. While it has a query, its results take the home page's place. */
  finding = { typed: '', query: '' };
  /** The key of the menu or the choice that is open. */
  popup = '';
  toast = '';
  /** @type {(() => Widget)[]} The topmost is last. */
  dialogs = [];
  /** @type {Values} What has been entered and not yet saved. */
  draft = {};
  /** @type {Map<string, string>} What has been typed into boxes that hold no data. */
  scraps = new Map();
  /** @type {Map<string, boolean>} */
  folds = new Map();
  /** @type {Map<string, string>} By the key of a group, the id of its chosen tab. */
  tabs = new Map();
  /** @type {Scope | null} */
  dragged = null;

  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    this.store = new Store(problem);
    const kinds = Object.keys(problem.kinds);
    this.listings = Object.fromEntries(kinds.map((kind) => [kind, new Listing()]));
  }

  /** @param {string} id */
  visit(id) {
    this.page = id;
    this.decoy = '';
    Object.assign(this.finding, { typed: '', query: '' });
    this.dialogs = [];
    this.open(null);
    this.folds.set('drawer', false);
    const { kind } = this.store.part('', id);
    if (kind && has('a visit resets the list')) this.listings[kind] = new Listing();
  }

  /** @param {Scope | null} scope */
  open(scope, isEditing = false) {
    this.opened = scope;
    this.isEditing = isEditing;
    this.draft = {};
  }

  /**
   * Opens a record from another page.
   * @param {Scope} scope
   */
  jumpTo(scope) {
    this.visit(this.store.listOf(scope.kind).id);
    this.open(scope);
  }

  /** @param {() => Widget} dialog */
  showDialog(dialog) {
    this.dialogs.push(dialog);
    this.draft = {};
  }

  closeDialog() {
    this.dialogs.pop();
    this.draft = {};
  }

  /** @type {(scope: Scope, part: Part) => Value} */
  saved(scope, part) {
    return (scope.record === NEW ? this.blank(scope.kind) : this.store.valuesOf(scope))[part.id];
  }

  /**
   * The values with which the form for a new record starts.
   * @type {(kind: string) => Values}
   */
  blank(kind) {
    /** @type {(part: Part) => Value} */
    const first = (part) => {
      if (part.type === 'many') return [];
      if (part.type === 'switch') return 'off';
      if (part.type === 'slider') return `${part.low}`;
      return part.type === 'choice' && has(`preset ${part.id}`, 0.4) ? part.options[0] : '';
    };
    const fields = partsIn(this.store.treeOf(kind)).filter((part) => part.type !== 'group');
    return Object.fromEntries(fields.map((part) => [part.id, first(part)]));
  }

  /** @param {string} kind */
  pageSize(kind) {
    const isPaged = has(`paged ${kind}`, 0.7) && this.looks(kind) !== 'board';
    return isPaged ? between('page size', 5, 15) : Number.POSITIVE_INFINITY;
  }

  /** @param {string} kind */
  looks(kind) {
    const { looks, columns } = this.problem.kinds[kind];
    const hasLanes = columns.some((id) => this.store.part(kind, id).type === 'choice');
    if (has(`own looks ${kind}`, 0.7) && (looks !== 'board' || hasLanes)) return looks;
    return habit(`looks ${kind}`, ['table', 'table', 'messages', 'cards', 'editor']);
  }

  /**
   * The records that pass the search and the filters, in the list's order.
   * @param {string} kind
   */
  matching(kind) {
    const { query, filters, sortedBy, order } = this.listings[kind];
    const searched = [this.store.titleFieldOf(kind).id, ...this.problem.kinds[kind].columns];
    const words = query.trim().toLowerCase();
    const scopes = this.store.scopesOf(kind).filter((scope) => {
      const values = this.store.valuesOf(scope);
      const passes = Object.entries(filters).every(([id, value]) => values[id] === value);
      return passes && searched.some((id) => `${values[id]}`.toLowerCase().includes(words));
    });
    if (!sortedBy) return scopes;
    /** @type {(scope: Scope) => string} */
    const cell = (scope) => `${this.store.valuesOf(scope)[sortedBy]}`;
    const sign = order === 'ascending' ? 1 : -1;
    return scopes.sort((a, b) => sign * cell(a).localeCompare(cell(b), 'en', { numeric: true }));
  }
}
