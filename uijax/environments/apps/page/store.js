// The application's data, and whether it is as the episode wants it.

import { isSameScope } from './keys.js';

/** @import { Scope } from './keys.js' */
/** @import { Act, Part, Problem, Value, Values, Want } from './types.js' */

/** @type {(part: Part) => Part[]} */
export const partsIn = (part) =>
  part.type === 'group' ? part.children.flatMap((child) => [child, ...partsIn(child)]) : [];

/** @type {(a: Value, b: Value) => boolean} */
export const isSameValue = (a, b) => `${[a].flat().sort()}` === `${[b].flat().sort()}`;

export class Store {
  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    /** @type {Set<Values>} They keep their places, so that no record's index changes. */
    this.removed = new Set();
    /** @type {Set<Want>} The wants of the types `do` and `create` that have been met. */
    this.done = new Set();
    /** @type {string[]} */
    this.unwanted = [];
  }

  /** @param {Scope} scope */
  valuesOf({ kind, record }) {
    return kind ? this.problem.records[kind][record] : this.problem.settings;
  }

  /**
   * @param {string} kind
   * @returns {Scope[]}
   */
  scopesOf(kind) {
    const scopes = this.problem.records[kind].map((_, record) => ({ kind, record }));
    return scopes.filter((scope) => !this.removed.has(this.valuesOf(scope)));
  }

  /** @param {string} kind Or nothing for the menu. */
  treeOf(kind) {
    return kind ? this.problem.kinds[kind].fields : this.problem.menu;
  }

  /** @type {(kind: string, id: string) => Part | undefined} */
  find(kind, id) {
    return partsIn(this.treeOf(kind)).find((part) => part.id === id);
  }

  /** @type {(kind: string, id: string) => Part} */
  part(kind, id) {
    return this.find(kind, id) ?? this.treeOf(kind);
  }

  /** @param {string} kind */
  listOf(kind) {
    const lists = partsIn(this.problem.menu).filter((part) => part.type === 'list');
    return lists.filter((part) => part.kind === kind)[0];
  }

  /** @param {string} kind */
  titleFieldOf(kind) {
    return this.treeOf(kind).children[0];
  }

  /** @param {Scope} scope */
  titleOf(scope) {
    return `${this.valuesOf(scope)[this.titleFieldOf(scope.kind).id]}`;
  }

  /** @type {(scope: Scope, id: string, value: Value) => void} */
  set(scope, id, value) {
    const values = this.valuesOf(scope);
    if (isSameValue(values[id], value)) return;
    values[id] = value;
    if (!this.wantOn('set', scope, id)) this.unwanted.push(`${id} was changed`);
  }

  /**
   * Notes a use of a button, or of an action that sets no field.
   * @type {(scope: Scope, place: string) => void}
   */
  use(scope, place) {
    this.meet(this.wantOn('do', scope, place), `${place} was used`);
  }

  /** @type {(scope: Scope, act: Act, caption: string) => void} */
  act(scope, act, caption) {
    if (act.effect === 'flips') this.set(scope, act.field, caption === act.undo ? 'off' : 'on');
    else if (act.effect === 'sets') this.set(scope, act.field, act.value);
    else this.use(scope, caption);
    const values = this.valuesOf(scope);
    if (act.effect === 'removes') this.removed.add(values);
    if (act.effect === 'copies') {
      const title = { [this.titleFieldOf(scope.kind).id]: `${this.titleOf(scope)} (copy)` };
      this.problem.records[scope.kind].push({ ...values, ...title });
    }
  }

  /** @type {(kind: string, blank: Values, entered: Values) => void} */
  create(kind, blank, entered) {
    const values = { ...blank, ...entered };
    this.problem.records[kind].push(values);
    const want = this.problem.wants.find((each) => each.type === 'create' && each.kind === kind);
    const wanted = { ...blank, ...want?.values };
    const isRight = Object.keys(values).every((id) => isSameValue(values[id], wanted[id]));
    this.meet(isRight ? want : undefined, `a ${kind} was made`);
  }

  /** @type {(want: Want | undefined, deed: string) => void} */
  meet(want, deed) {
    if (want && !this.done.has(want)) this.done.add(want);
    else this.unwanted.push(deed);
  }

  /** @type {(type: string, scope: Scope, place: string) => Want | undefined} */
  wantOn(type, scope, place) {
    const { wants } = this.problem;
    return wants.find(
      (each) => each.type === type && isSameScope(each, scope) && each.place === place,
    );
  }
}
