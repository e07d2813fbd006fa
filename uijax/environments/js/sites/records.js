// One kind of record in a business application: its list, its pages and its forms.

const { sites } = uijax;
const { between, maybe, pick, shuffled, some, distinct, h, part, standard, button, link, heading } = sites;
const { value, capital, commit, controls, fixed } = sites;

const NAME_CAPTIONS = { person: ['Name', 'Full name'], code: ['Number', 'Reference', 'ID'], phrase: ['Title', 'Subject', 'Summary'] };

function property(key) {
  const [[kind], captions, others, choices] = sites.lexicon.properties[key];
  const own = kind === 'choice' ? some(choices, 3, 7) : kind === 'person' && maybe(0.7) ? distinct(between(4, 9), () => value(kind)) : null;
  const draw = () => (own ? pick(own) : kind === 'switch' ? maybe() : value(kind));
  return { key, kind, caption: pick(captions), others, choices: own, draw };
}

function controlFor({ kind, caption, choices, key }) {
  if (kind === 'switch') return controls.tick(caption);
  if (choices && kind === 'person' && maybe(0.4)) return controls.autocomplete(caption, choices);
  if (choices) return choices.length < 5 && maybe(0.25) ? controls.radios(caption, choices) : controls.select(caption, choices, { hints: [key] });
  const type = { sentence: 'textarea', count: 'number', email: pick(['email', 'text']), date: pick(['date', 'text']) }[kind];
  return controls.box(caption, { type, hints: [key, caption.toLowerCase()] });
}

/**
 * The records of one noun. `view` says what is on the screen, with the elements that the oracle needs:
 *   list     { rows, search, ... }    detail   { record, edit, acts }
 *   form     { record, boxes, save }  confirm  { records, yes }
 */
sites.Records = class {
  constructor(noun, show) {
    const [titles, [nameKind], keys] = sites.lexicon.records[noun];
    const name = { key: 'name', kind: nameKind, caption: pick(NAME_CAPTIONS[nameKind] ?? ['Name', 'Name', 'Title']), others: ['name'], draw: () => value(nameKind) };
    const others = some(keys, 2, 6).map(property);
    const captions = new Set([name.caption]);
    Object.assign(this, { noun, show, caption: pick([titles[0], ...titles]), view: {}, query: '', filter: '', page: 0, order: null });
    this.properties = [name, ...others.filter(({ caption }) => !captions.has(caption) && captions.add(caption))];
    this.columns = [name, ...some(this.properties.slice(1).filter(({ kind }) => kind !== 'sentence'), 1, options.screen[0] < 700 ? 1 : 4)];
    this.records = distinct(pick([4, 7, 12, 20, 35]), name.draw).map((text) => ({ ...Object.fromEntries(this.properties.map((each) => [each.key, each.draw()])), name: text }));
    this.acts = some(Object.keys(sites.lexicon.acts), 0, 3);
    this.filtered = maybe(0.7) && this.properties.find(({ kind }) => kind === 'choice');
    this.style = {
      rows: pick(['table', 'table', 'table', 'cards', 'grid', '!items']),
      acts: pick(['inline', 'inline', 'menu', 'inside', 'inside']),
      opens: pick(['detail', 'form']),
      search: pick(['', 'button', 'button', 'enter', 'live']),
      filter: pick(['select', 'select', 'links', 'applied']),
      perPage: pick([5, 8, 10, 25]),
      hasBulk: maybe(0.4),
      sorts: maybe(0.7),
      inDialog: maybe(0.4),
      confirms: maybe(0.8),
      tells: maybe(0.7),
    };
    for (const method of ['list', 'detail', 'form', 'confirm']) this[method] = fixed(this[method].bind(this));
  }

  matching() {
    const found = this.records.filter((record) => record.name.toLowerCase().includes(this.query.toLowerCase()) && (!this.filter || record[this.filtered.key] === this.filter));
    const [key, sign] = this.order ?? [];
    return key ? found.sort((a, b) => sign * `${a[key]}`.localeCompare(`${b[key]}`, 'en', { numeric: true })) : found;
  }

  open() {
    Object.assign(this, { query: '', filter: '', page: 0, order: null });
    commit('visit', this.noun, true);
    this.list();
  }

  /** Changes what the list shows. */
  narrow(changes, deed) {
    Object.assign(this, { page: 0 }, changes);
    if (deed) commit(deed, this, true);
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
    const { node, items } = sites.menu(standard('more', null, { isSmall: true }), keys.map((key) => [sites.wording(key, section(key)).caption, () => this.act(key, [record])]));
    return { node, acts: Object.fromEntries(keys.map((key, i) => [key, items[i]])) };
  }

  searchBar(view) {
    const { search } = this.style;
    const run = () => this.narrow({ query: view.search.value.trim() }, 'search');
    view.search = h('input', { ...part('input', 'search'), type: pick(['search', 'text']), name: pick(['q', 'search', '']), value: this.query, style: 'width: 9em', placeholder: (search !== 'button' || maybe()) && pick(['Search', `Search ${this.caption.toLowerCase()}`, 'Filter by name', 'Find…']), onkeydown: search !== 'live' && (({ key }) => key === 'Enter' && run()) });
    if (search === 'live') view.search.addEventListener('input', () => (clearTimeout(this.timer), (this.timer = setTimeout(run, 200))));
    return [view.search, (view.go = search === 'button' && standard('search', run, { isSmall: true }))];
  }

  filterBar(view) {
    const [{ caption, choices }, { filter }] = [this.filtered, this.style];
    const apply = (choice) => this.narrow({ filter: choice === 'All' ? '' : choice }, 'filter');
    if (filter === 'links') {
      const links = ['All', ...choices].map((choice) => link(choice, () => apply(choice), { class: choice === (this.filter || 'All') && 'selected' }));
      view.filterBy = (choice) => sites.click(links[choices.indexOf(choice) + 1]);
      return h('div', {}, h('b', {}, `By ${caption.toLowerCase()} `), links.map((each) => [each, ' ']));
    }
    const control = controls.select(caption, ['All', ...choices], { mustChoose: true, onChange: filter === 'select' && (() => apply(control.get())) });
    const go = filter === 'applied' && button(pick(['Filter', 'Apply filters']), () => apply(control.get()));
    control.set(this.filter || 'All');
    view.filterBy = (choice) => (control.get() === (choice || 'All') && go ? sites.click(go) : control.toward(choice || 'All'));
    return [control.node, go];
  }

  bulkBar(view) {
    const keys = ['delete', ...this.acts];
    const captions = keys.map((key) => `${sites.wording(key, key === 'delete' ? 'buttons' : 'acts').caption} selected`);
    const run = (key) => {
      const chosen = [...view.rows].filter(([, row]) => row.tick.get()).map(([record]) => record);
      if (key && chosen.length) this.act(key, chosen);
    };
    if (maybe()) {
      const buttons = keys.map((key, i) => button(captions[i], () => run(key)));
      view.bulk = (key) => sites.click(buttons[keys.indexOf(key)]);
      return h('div', {}, buttons);
    }
    const control = controls.select('Action', captions);
    const go = standard('go', () => run(keys[captions.indexOf(control.get())]));
    view.bulk = (key) => (control.get() === captions[keys.indexOf(key)] ? sites.click(go) : control.toward(captions[keys.indexOf(key)]));
    return h('div', {}, control.node, go);
  }

  list(message) {
    const { style, columns } = this;
    const view = (this.view = { name: 'list', rows: new Map() });
    view.add = standard('new', () => this.form(null), { noun: maybe(0.7) && this.noun, isPrimary: true });
    const bars = shuffled([view.add, style.search && this.searchBar(view), this.filtered && this.filterBar(view)]);
    const bulk = style.hasBulk && this.bulkBar(view);
    const found = this.matching();
    const pages = Math.max(Math.ceil(found.length / style.perPage), 1);
    this.page = Math.min(this.page, pages - 1);
    const [outer, rowTag, cellTag, headTag] = { table: ['table', 'tr', 'td', 'th'], items: ['ul', 'li', 'span', 'b'] }[style.rows] ?? ['div', 'div', 'div', 'div'];
    const isGrid = style.rows === 'grid';
    const cell = (tag, ...inside) => h(tag, { role: isGrid && 'gridcell', style: isGrid && 'flex: 1' }, inside, ' ');
    const line = (...cells) => h(rowTag, { ...(style.rows === 'cards' && part('card')), role: isGrid && 'row', style: isGrid && 'display: flex' }, cells);
    const sortBy = (key) => this.narrow({ order: [key, this.order?.[0] === key ? -this.order[1] : 1] }, 'sort');
    view.headers = columns.map(({ key, caption }) => (style.sorts ? link(caption, () => sortBy(key), { class: this.order?.[0] === key && `sorted ${this.order[1] > 0 ? 'ascending' : 'descending'}` }) : caption));
    const rows = found.slice(this.page * style.perPage, (this.page + 1) * style.perPage).map((record) => {
      const { node, acts } = style.acts === 'inside' ? { acts: {} } : this.actButtons(record, ['edit', ...this.acts, 'delete'], style.acts === 'menu');
      const row = { acts, link: link(record.name, () => this.openRecord(record)), tick: bulk && controls.tick('', { style: 'native' }) };
      view.rows.set(record, row);
      const shown = ({ key, kind }) => (kind === 'switch' ? (record[key] ? 'Yes' : 'No') : record[key]);
      return line(bulk && cell(cellTag, row.tick.node), cell(cellTag, row.link), columns.slice(1).map((each) => cell(cellTag, shown(each))), node && cell(cellTag, node));
    });
    const turn = (page) => () => this.narrow({ page }, 'page');
    view.back = this.page > 0 && standard('previous', turn(this.page - 1), { isSmall: true });
    view.on = this.page < pages - 1 && standard('next', turn(this.page + 1), { isSmall: true });
    view.pages = pages > 1 ? sites.times(pages, (i) => (i === this.page ? h('b', {}, `${i + 1}`) : link(`${i + 1}`, turn(i)))) : [];
    const head = (style.rows !== 'cards' || style.sorts) && line(bulk && cell(headTag), view.headers.map((each) => cell(headTag, each)));
    view.node = h('div', {}, style.tells && message && h('div', { role: 'status', class: 'success' }, message), heading(this.caption, 1), h('div', {}, bars), bulk,
      rows.length ? h(outer, {}, head, rows) : h('p', {}, pick(['No results found.', `0 ${this.caption.toLowerCase()}`, 'Nothing matches your search.'])),
      h('div', { class: 'pagination' }, view.back, view.pages.map((each) => [each, ' ']), view.on));
    this.show(this.caption, view.node);
  }

  detail(record) {
    const { node, acts } = this.actButtons(record, ['edit', ...this.acts, 'delete'], maybe(0.25));
    const facts = this.properties.slice(1).map(({ key, caption }) => h('div', {}, h('b', {}, `${caption}: `), h('span', {}, `${record[key]}`)));
    this.view = { name: 'detail', record, acts, node: h('div', {}, link(`Back to ${this.caption.toLowerCase()}`, () => this.list()), heading(record.name, 1), maybe() ? [node, facts] : [facts, node]) };
    this.show(record.name, this.view.node);
  }

  form(record) {
    const boxes = Object.fromEntries(this.properties.map((each) => [each.key, controlFor(each)]));
    for (const [key, box] of Object.entries(record ? boxes : {})) box.set(record[key]);
    const values = () => Object.fromEntries(Object.entries(boxes).map(([key, box]) => [key, box.get()]));
    const error = h('div', { ...part('error', 'error'), role: sites.look.hasAria && 'alert' });
    const send = () => {
      if (!boxes.name.get()) return void (error.textContent = `${this.properties[0].caption} is required.`);
      commit('save', view);
      if (record) Object.assign(record, values());
      else this.records.unshift(values());
      this.list(`The ${this.noun} "${boxes.name.get()}" was ${record ? 'changed' : 'added'} successfully.`);
    };
    const { node: more, acts } = record && this.style.opens === 'form' ? this.actButtons(record, [...this.acts, 'delete']) : { acts: {} };
    const view = { name: 'form', record, boxes, before: values(), acts, save: standard(record ? 'save' : 'create', send, { isPrimary: true, isSubmit: true }) };
    const [title, before] = [`${record ? pick(['Edit', 'Change']) : pick(['New', 'Add', 'Create'])} ${this.noun}`, this.view];
    const body = (cancel) => (view.node = h('form', { novalidate: true, onsubmit: (event) => (event.preventDefault(), send()) }, error, Object.values(boxes).map((box) => box.node), h('div', {}, shuffled([view.save, (view.cancel = cancel), more]))));
    const back = () => (this.view = before);
    if (this.style.inDialog) sites.dialog(title, (close) => body(sites.dismissal('cancel', () => (close(), back()))), back);
    else this.show(title, [heading(title, 1), body(standard('cancel', () => this.list()))]);
    this.view = view;
  }

  confirm(records) {
    const [before, back] = [this.view, () => (this.view = before)];
    const yes = standard(maybe() ? 'confirm' : 'delete', () => this.carryOut('delete', records), { isPrimary: true });
    const question = h('p', {}, `Are you sure you want to delete ${records.length > 1 ? `these ${records.length} items` : `"${records[0].name}"`}?`);
    const view = { name: 'confirm', records, yes };
    const body = (no) => (view.node = h('div', {}, question, shuffled([yes, (view.cancel = no)])));
    if (maybe(0.7)) sites.dialog(pick(['Are you sure?', `Delete ${this.noun}`]), (close) => body(sites.dismissal('deny', () => (close(), back()))), back);
    else this.show('Are you sure?', [heading(capital(`delete ${this.noun}`), 1), body(standard('deny', () => this.list()))]);
    this.view = view;
  }
};
