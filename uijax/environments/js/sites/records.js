// @ts-nocheck
// One kind of record in a business application: its list, its pages and its forms.

import { options } from '../options.js';
import { Map, Set } from '../runtime.js';
import {
  between, distinct, fixed, h, maybe, pick, shuffled, sites, some, times,
} from './chance.js';
import { idleIcon } from './clutter.js';
import { controls } from './controls.js';
import { commit } from './episode.js';
import { toast } from './frame.js';
import { button, heading, link, part, standard, wording } from './kits.js';
import { dialog, dismissal, menu } from './layers.js';
import { listing } from './listing.js';
import { means, within } from './meanings.js';
import { names } from './valued.js';
import { capital, from, prose, value } from './values.js';

const NAME_CAPTIONS = { person: ['Name', 'Full name'], code: ['Number', 'Reference', 'ID'], phrase: ['Title', 'Subject', 'Summary'] };

function property(key) {
  const [[kind], captions, others, choices] = sites.lexicon.properties[key];
  const isOdd = maybe(0.2); // No lexicon has every trade's words.
  const own = kind === 'choice' ? (isOdd ? distinct(between(3, 6), () => capital(value('word'))) : some(choices, 3, 7)) : kind === 'person' && maybe(0.7) ? distinct(between(4, 9), () => value(kind)) : null;
  const draw = () => (own ? pick(own) : kind === 'switch' ? maybe() : value(kind));
  return { key, kind, caption: isOdd ? capital(value(pick(['word', 'thing'])).toLowerCase()) : pick(captions), others: isOdd ? [] : others, choices: own, draw };
}

const shown = (record, { key, kind }) => (kind === 'switch' ? (record[key] ? 'Yes' : 'No') : record[key]);

function controlFor({ kind, caption, choices, key }) {
  if (kind === 'switch') return controls.tick(caption);
  if (choices && kind === 'person' && maybe(0.4)) return controls.autocomplete(caption, choices);
  if (choices) return choices.length < 6 && maybe(0.3) ? controls.radios(caption, choices) : controls.select(caption, choices, { hints: [key] });
  const type = { sentence: 'textarea', count: 'number', money: pick(['number', 'text']), email: pick(['email', 'text']), date: pick(['date', 'text']) }[kind];
  return controls.box(caption, { type, hints: [key, caption.toLowerCase()] });
}

/**
 * The records of one noun. `view` says what is on the screen, with the elements that the oracle needs:
 *   list     { rows, add, ... }       detail   { record, edit, acts }
 *   form     { record, boxes, save }  confirm  { records, yes }
 */
export const Records = class {
  constructor(known, show) {
    const [[plural, ...synonyms], [nameKind], keys] = sites.lexicon.records[known];
    const noun = maybe(0.25) ? (names(1, 'word')[0] ?? known) : known;
    const titles = noun === known ? [plural, plural, capital(noun), ...synonyms] : [`${capital(noun)}s`, capital(noun)];
    const name = { key: 'name', kind: nameKind, caption: pick(NAME_CAPTIONS[nameKind] ?? ['Name', 'Name', 'Title']), others: ['name'], draw: () => value(nameKind) };
    const others = some(keys, 2, 6).map(property);
    const captions = new Set([name.caption]);
    Object.assign(this, { noun, show, caption: pick(titles), view: {}, query: '', filters: {}, page: 0, order: null });
    this.properties = [name, ...others.filter(({ caption }) => !captions.has(caption) && captions.add(caption))];
    this.columns = [name, ...some(this.properties.slice(1).filter(({ kind }) => kind !== 'sentence'), 1, options.screen[0] < 700 ? 1 : 4)];
    this.records = distinct(pick([4, 7, 12, 20, 35]), name.draw).map((text) => ({ ...Object.fromEntries(this.properties.map((each) => [each.key, each.draw()])), name: text }));
    this.acts = some(Object.keys(sites.lexicon.acts), 0, 3);
    this.parts = some(sites.lexicon.lists.part[0], 0, 3); // Pages that each record has.
    this.filtered = maybe(0.8) ? some(this.properties.filter(({ kind }) => kind === 'choice' || kind === 'switch'), 1, 3) : [];
    const state = this.properties.find(({ key }) => key === 'status');
    this.marks = state && maybe() ? some(state.choices, 1, 2) : []; // States that a bulk action sets.
    this.inline = maybe(0.15) && this.columns.find(({ kind }) => kind === 'choice'); // Set in its row.
    this.style = {
      rows: pick(['table', 'table', 'table', 'cards', 'grid', '!items']),
      acts: pick(['inline', 'inline', 'menu', 'inside', 'inside']),
      opens: pick(['detail', 'form']),
      search: pick(['', 'button', 'button', 'enter', 'live', 'panel']),
      filter: pick(['select', 'chips', 'chips', 'applied']),
      perPage: pick([5, 8, 10, 15]),
      hasBulk: maybe(0.5),
      sorts: pick(['', 'headers', 'headers', 'headers', 'list', 'form']),
      opener: pick(['name', 'name', 'name', 'number', 'row']),
      stays: maybe(0.35),
      hasTrail: maybe(0.4),
      inDialog: maybe(0.4),
      confirms: maybe(0.8),
      tells: maybe(0.7),
      tickName: pick(['', '', 'Select', 'Select row', 'Select $1', 'Choose this item for an action: $1']),
    };
    for (const method of ['list', 'detail', 'form', 'confirm']) this[method] = fixed(this[method].bind(this));
  }

  matching() {
    const isFound = (record) => this.columns.some(({ key }) => `${record[key]}`.toLowerCase().includes(this.query.toLowerCase()));
    const found = this.records.filter((record) => isFound(record) && this.filtered.every((each) => [undefined, shown(record, each)].includes(this.filters[each.key])));
    const [key, sign] = this.order ?? [];
    return key ? found.sort((a, b) => sign * `${a[key]}`.localeCompare(`${b[key]}`, 'en', { numeric: true })) : found;
  }

  open() {
    this.narrow({ query: '', filters: {}, order: null });
  }

  /** Changes what the list shows. */
  narrow(changes) {
    Object.assign(this, { page: 0 }, changes);
    this.list();
  }

  openRecord(record) {
    commit('open', record, true);
    this[this.style.opens](record);
  }

  act(key, records) {
    if (key === 'edit') return this.form(records[0]);
    if (key === 'delete' && this.style.confirms) return this.confirm(records);
    return this.carryOut(key, records);
  }

  /** Links to the record's own pages, which go into `acts`. */
  partLinks(record, acts) {
    const open = (name) => () => {
      commit(name, [record], true);
      this.view = { name: 'part', node: h('div', {}, heading(pick([name, `${name}: ${record.name}`]), 1), h('p', {}, prose(5, 15))) };
      this.show(name, [this.trail(record.name, name), this.view.node]);
    };
    return h('div', {}, this.parts.map((name) => [(acts[name] = means(link(name, open(name)), { key: 'part' })), ' ']));
  }

  carryOut(key, records) {
    commit(key, records);
    if (key === 'delete') this.records = this.records.filter((record) => !records.includes(record));
    this.list(`${records.length > 1 ? `${records.length} items` : records[0].name}: ${key === 'delete' ? 'deleted successfully' : 'done'}.`);
  }

  /** Buttons for what can be done to a record, by key. */
  actButtons(record, keys, asMenu) {
    const section = (key) => (key in sites.lexicon.acts ? 'acts' : 'buttons');
    if (!asMenu) {
      const buttons = keys.map((key) => standard(key, () => this.act(key, [record]), { section: section(key), isSmall: true }));
      return { node: buttons, acts: Object.fromEntries(keys.map((key, i) => [key, buttons[i]])) };
    }
    const { node, items } = menu(standard('more', null, { isSmall: true }), keys.map((key) => [wording(key, section(key)).caption, () => this.act(key, [record])]));
    return { node, acts: Object.fromEntries(keys.map((key, i) => [key, means(items[i], { key, isAct: section(key) === 'acts' })])) };
  }

  list(message) {
    const { style, columns } = this;
    const view = (this.view = { name: 'list', rows: new Map() });
    view.add = standard('new', () => this.form(null), { noun: maybe(0.7) && this.noun, isPrimary: true });
    const hasPanel = style.search === 'panel';
    const bars = shuffled([view.add, style.search && !hasPanel && listing.searchBar(this, view), (hasPanel || this.filtered[0]) && listing.filterBar(this, view), listing.sortBar(this, view), ...some(sites.lexicon.lists.listTool[0], 0, 3).map((text) => pick([link, button])(text))]);
    const [bulk, below] = [style.hasBulk && listing.bulkBar(this, view), maybe(0.2) && bars.pop()];
    const found = this.matching();
    const pages = Math.max(Math.ceil(found.length / style.perPage), 1);
    this.page = Math.min(this.page, pages - 1);
    const [outer, rowTag, cellTag, headTag] = { table: ['table', 'tr', 'td', 'th'], items: ['ul', 'li', 'span', 'b'] }[style.rows] ?? ['div', 'div', 'div', 'div'];
    const isGrid = style.rows === 'grid';
    const cell = (tag, ...inside) => h(tag, { role: isGrid && 'gridcell', style: isGrid && 'flex: 1' }, inside, ' ');
    const line = (...cells) => h(rowTag, { ...(style.rows === 'cards' && part('card')), role: isGrid && 'row', style: isGrid && 'display: flex' }, cells);
    const rows = found.slice(this.page * style.perPage, (this.page + 1) * style.perPage).map((record) => {
      const { node, acts } = style.acts === 'inside' ? { acts: {} } : this.actButtons(record, ['edit', ...this.acts, 'delete'], style.acts === 'menu');
      const open = () => this.openRecord(record);
      const name = style.opener === 'name' ? link(record.name, open) : h('span', {}, record.name);
      const number = style.opener === 'number' && link(`${this.records.indexOf(record) + 1}`, open);
      const row = { acts, link: number || name, tick: bulk && controls.tick('', { style: 'native', onChange: view.onTick }) };
      view.rows.set(record, row);
      if (bulk && style.tickName) row.tick.input.ariaLabel = style.tickName.replace('$1', () => record.name);
      if (this.inline) {
        const onChange = () => commit('set', [record, (record[this.inline.key] = row.choice.get())]);
        row.choice = controls.nativeSelect(' ', this.inline.choices, { mustChoose: true, style: 'near', onChange });
        row.choice.set(record[this.inline.key]);
      }
      const cells = columns.slice(1).map((each) => cell(cellTag, each === this.inline ? row.choice.node : shown(record, each)));
      const whole = line(bulk && cell(cellTag, row.tick.node), number && cell(cellTag, number), cell(cellTag, name), cells, node && cell(cellTag, node));
      if (style.opener === 'row') Object.assign(whole, { onclick: ({ target }) => target.closest('select, input') || open() }).style.cursor = 'pointer';
      means(row.link, { kind: 'link', caption: row.link.textContent, key: 'open', edits: style.opens === 'form' });
      return within(whole, { record: record.name, cells: columns.map((each) => [each.caption, `${shown(record, each)}`]), place: view.rows.size - 1 });
    });
    const turn = (page) => () => this.narrow({ page });
    view.back = this.page > 0 && standard('previous', turn(this.page - 1), { isSmall: true });
    view.on = this.page < pages - 1 && standard('next', turn(this.page + 1), { isSmall: true });
    view.pages = pages > 1 ? times(pages, (i) => (i === this.page ? h('b', {}, `${i + 1}`) : means(link(`${i + 1}`, turn(i)), { key: 'page' }))) : [];
    const head = (style.rows !== 'cards' || style.sorts === 'headers') && line(bulk && cell(headTag, maybe() && controls.tick('', { style: 'native' }).node), style.opener === 'number' && cell(headTag, '#'), view.headers.map((each) => cell(headTag, each)));
    view.node = h('div', {}, style.tells && message && h('div', { role: 'status', class: 'success' }, message), heading(this.caption, 1), h('div', {}, bars), bulk,
      rows.length ? h(outer, {}, head, rows) : h('p', {}, pick(['No results found.', `0 ${this.caption.toLowerCase()}`, 'Nothing matches your search.'])),
      h('div', { class: 'pagination' }, view.back, view.pages.map((each) => [each, ' ']), view.on, maybe() && pick([`${found.length} ${this.caption.toLowerCase()}`, `Showing ${rows.length} of ${found.length}`, `Page ${this.page + 1} of ${pages}`]), maybe(0.25) && h('select', {}, [style.perPage, 25, 50].map((count) => h('option', {}, `${count} per page`)))), below);
    if (head) within(head, { use: 'head' });
    this.show(this.caption, [this.trail(), this.about(view.node)]);
  }

  /** Notes what a part of the page is about. */
  about(node, record) {
    return within(node, { noun: this.noun, plural: this.caption, subject: record?.name });
  }

  /** The links that lead back from a page, by the titles on the way to it from the list. */
  trail(...titles) {
    const all = ['Home', this.caption, ...titles];
    const crumb = (text, i) => (i === all.length - 1 ? text : [link(text, i && (() => this.open()) || null), ' › ']);
    return this.style.hasTrail && h('div', { class: 'breadcrumbs' }, all.map(crumb));
  }

  detail(record) {
    const { node, acts } = this.actButtons(record, ['edit', ...this.acts, 'delete'], maybe(0.25));
    const facts = this.properties.slice(1).map(({ key, caption }) => h('div', {}, h('b', {}, `${caption}: `), h('span', {}, `${record[key]}`)));
    this.view = { name: 'detail', record, acts, node: h('div', {}, means(link(`Back to ${this.caption.toLowerCase()}`, () => this.list()), { key: 'back' }), heading(record.name, 1), this.partLinks(record, acts), maybe() ? [node, facts] : [facts, node]) };
    this.show(record.name, [this.trail(record.name), this.about(this.view.node, record)]);
  }

  form(record) {
    const boxes = Object.fromEntries(this.properties.map((each) => [each.key, controlFor(each)]));
    for (const { key, kind, others } of this.properties) within(boxes[key].node, { topic: others.length || kind === 'switch' ? key : '', values: kind, others });
    for (const [key, box] of Object.entries(record ? boxes : {})) box.set(record[key]);
    if (!record && maybe(0.3)) this.properties.forEach(({ key, kind, choices }) => (choices || kind === 'count') && boxes[key].set(choices?.[0] ?? '0'));
    // Some applications can change a choice's own record from beside it.
    const related = ({ caption }) => some(['Add another', 'Change selected', 'View selected', 'Delete selected', 'Manage'], 1, 3).map((text) => idleIcon(`${text} ${caption.toLowerCase()}`));
    if (maybe(0.2)) this.properties.forEach((each) => each.choices && boxes[each.key].node.append(...related(each)));
    const values = () => Object.fromEntries(Object.entries(boxes).map(([key, box]) => [key, box.get()]));
    const error = h('div', { ...part('error', 'error'), role: sites.look.hasAria && 'alert' });
    const [keeps, clears, told] = [maybe(0.4), maybe(0.3), from('saved')];
    const send = () => {
      if (!boxes.name.get()) return void (error.textContent = `${this.properties[0].caption} is required.`);
      commit('save', view);
      if (record) Object.assign(record, values());
      else this.records.unshift(values());
      if (!this.style.stays || this.style.inDialog) return this.list(`The ${this.noun} "${boxes.name.get()}" was ${record ? 'changed' : 'added'} successfully.`);
      if (keeps) view.before = values();
      else this.form(record ?? (clears ? null : this.records[0]));
      if (keeps && !record) view.record = undefined; // To send it again would add a second.
      if (this.style.tells) toast(told);
    };
    const { node: more, acts } = record && this.style.opens === 'form' ? this.actButtons(record, [...this.acts, 'delete']) : { acts: {} };
    const view = { name: 'form', record, boxes, before: values(), acts, save: standard(record ? 'save' : 'create', send, { isPrimary: true, isSubmit: true }) };
    const [title, before] = [`${record ? pick(['Edit', 'Change']) : pick(['New', 'Add', 'Create'])} ${this.noun}`, this.view];
    const stay = (caption, key) => means(button(caption, () => commit('leave')), { key });
    const body = (cancel) => (view.node = this.about(h('form', { novalidate: true, onsubmit: (event) => (event.preventDefault(), send()) }, record && this.style.opens === 'form' && this.partLinks(record, acts), error, Object.values(boxes).map((box) => box.node), h('div', {}, shuffled([[view.save, maybe(0.25) && [stay('Save and add another', 'another'), stay('Save and continue editing', 'stay')]], (view.cancel = cancel), more]))), record));
    const back = () => (this.view = before);
    if (this.style.inDialog) dialog(title, (close) => body(dismissal('cancel', () => (close(), back()))), back);
    else this.show(title, [this.trail(record?.name ?? title), heading(title, 1), record && maybe() && heading(record.name, 2), body(standard('cancel', () => this.list()))]);
    this.view = view;
  }

  confirm(records) {
    const [before, back] = [this.view, () => (this.view = before)];
    const yes = standard(maybe() ? 'confirm' : 'delete', () => this.carryOut('delete', records), { isPrimary: true });
    const what = records.length > 1 ? `these ${records.length} items` : pick([`"${records[0].name}"`, `this ${this.noun}`]);
    const question = h('p', {}, pick([`Are you sure you want to delete ${what}?`, `Do you really want to remove ${what}?`, 'This cannot be undone.', `Please confirm that ${what} should be deleted for good.`]));
    const view = { name: 'confirm', records, yes };
    const summary = maybe(0.4) && h('ul', {}, records.map(({ name }) => h('li', {}, `${capital(this.noun)}: `, link(name))));
    const body = (no) => (view.node = this.about(h('div', {}, question, summary, shuffled([means(yes, { key: 'confirm' }), (view.cancel = no)])), records[0]));
    if (maybe(0.6)) dialog(pick(['Are you sure?', `Delete ${this.noun}`]), (close) => body(dismissal('deny', () => (close(), back()))), back);
    else this.show('Are you sure?', [this.trail(records[0].name, 'Delete'), heading(pick([`Delete ${this.noun}`, 'Delete', 'Are you sure?']), 1), body(standard('deny', () => this.list()))]);
    this.view = view;
  }
};
