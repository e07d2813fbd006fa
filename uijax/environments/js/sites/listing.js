// @ts-nocheck
// The bars above a list of records. Each adds to the list's view a function that gives moves:
// `searchFor(text)`, `filterBy(choices by key)`, `sortBy(column, sign)` and `bulk(key)`.

import { h, maybe, pick, shuffled, times } from './chance.js';
import { controls } from './controls.js';
import { button, link, part, standard, wording } from './kits.js';
import { click, enter, fill, first, menu, tucked } from './layers.js';
import { means, within } from './meanings.js';

const ALL = 'All';
const optionsOf = (property) => property.choices ?? ['Yes', 'No'];

function searchBar(kind, view) {
  const { search } = kind.style;
  const run = () => kind.narrow({ query: box.value.trim() });
  const box = h('input', { ...part('input', 'search'), type: pick(['search', 'text']), name: pick(['q', 'search', '']), value: kind.query, style: 'width: 9em', placeholder: (search !== 'button' || maybe()) && pick(['Search', `Search ${kind.caption.toLowerCase()}`, 'Filter by name', 'Find…']), onkeydown: search !== 'live' && (({ key }) => key === 'Enter' && run()) });
  if (search === 'live') box.addEventListener('input', () => (clearTimeout(kind.timer), (kind.timer = setTimeout(run, 200))));
  const go = search === 'button' && standard('search', run, { isSmall: true });
  view.searchFor = (text) => (box.value !== text || search === 'live' ? fill(box, text) : go ? click(go) : enter(box));
  return [means(box, { kind: 'box', key: 'query' }), go];
}

/** A control for each property that filters. With the search `panel`, the name has one too. */
function filterBar(kind, view) {
  const { filter, search } = kind.style;
  const isApplied = search === 'panel' || filter === 'applied';
  const apply = () => kind.narrow({ filters: Object.fromEntries(kind.filtered.map(({ key }, i) => [key, made[i].get()]).filter(([, choice]) => choice !== ALL)), query: name ? name.get().trim() : kind.query });
  const made = kind.filtered.map((each) => (filter === 'chips' ? controls.chips : controls.select)(each.caption, [ALL, ...optionsOf(each)], { mustChoose: true, onChange: isApplied ? undefined : apply }));
  made.forEach((control, i) => control.set(kind.filters[kind.filtered[i].key] ?? ALL));
  const name = search === 'panel' && controls.box(kind.properties[0].caption);
  const go = isApplied && button(pick(['Filter', 'Apply filters', 'Apply', 'Search']), apply, { isPrimary: true });
  const idle = name ? kind.properties.slice(1).filter((each) => !kind.filtered.includes(each)).map((each) => controls.box(each.caption).node) : [];
  const operator = () => h('select', { name: 'operator' }, ['Equals', 'Is not', 'Contains'].map((text) => h('option', {}, text)));
  if (isApplied && maybe(0.3)) made.forEach(({ node }) => node.append(operator()));
  view.filterBy = (wanted) => first(() => made.flatMap((control, i) => control.toward(wanted[kind.filtered[i].key] ?? ALL)), () => click(go));
  if (name) name.set(kind.query), (view.searchFor = (text) => first(() => name.toward(text), () => click(go)));
  const content = h('div', {}, name.node, shuffled([...made.map(({ node }) => node), ...idle]), go, go && maybe() && button('Clear filters', () => kind.narrow({ filters: {}, query: '' })));
  within(content, { use: 'filter' });
  if (go) means(go, { key: 'filter' });
  const tuck = pick(name ? ['folded', 'popover', 'dialog'] : isApplied ? ['', 'folded', 'popover', 'dialog'] : ['', '', '', 'folded']);
  return tuck ? tucked(tuck, means(button(pick(['Filters', 'Filter', 'Show filters', 'Add filter', 'Refine'])), { key: 'filters' }), 'Filters', content).node : content;
}

function sortBar(kind, view) {
  const captions = kind.columns.map(({ caption }) => caption);
  const sort = (i, sign) => kind.narrow({ order: [kind.columns[i].key, sign] });
  const ways = pick([['Ascending', 'Descending'], ['A to Z', 'Z to A'], ['low to high', 'high to low'], ['asc', 'desc']]);
  const at = kind.columns.findIndex(({ key }) => key === kind.order?.[0]);
  view.headers = captions;
  if (kind.style.sorts === 'headers') {
    view.headers = captions.map((text, i) => link(text, () => sort(i, i === at ? -kind.order[1] : 1), { class: i === at && `sorted ${kind.order[1] > 0 ? 'ascending' : 'descending'}` }));
    view.headers.forEach((each) => means(each, { key: 'sort' }));
    return void (view.sortBy = (i) => click(view.headers[i]));
  }
  if (kind.style.sorts === 'list') {
    const choices = captions.flatMap((text) => ways.map((way) => `${text}: ${way}`));
    const onChange = () => ((n) => n >= 0 && sort(n >> 1, n % 2 ? -1 : 1))(choices.indexOf(control.get()));
    const control = controls.select('Sort by', ['Default', ...choices], { mustChoose: true, onChange });
    if (at >= 0) control.set(choices[2 * at + (kind.order[1] < 0)]);
    view.sortBy = (i, sign) => control.toward(choices[2 * i + (sign < 0)]);
    return within(control.node, { use: 'sort' });
  }
  if (kind.style.sorts !== 'form') return null;
  const column = controls.select(pick(['Sort by', 'Column', 'Field']), captions, { mustChoose: true });
  const way = pick([controls.select, controls.radios])(pick(['Order', 'Direction']), ways, { mustChoose: true });
  way.set(ways[0]);
  const go = button(pick(['Sort', 'Apply', 'OK']), () => sort(captions.indexOf(column.get()), way.get() === ways[0] ? 1 : -1), { isPrimary: true });
  view.sortBy = (i, sign) => first(() => [...column.toward(captions[i]), ...way.toward(ways[+(sign < 0)])], () => click(go));
  return tucked(pick(['dialog', 'popover', 'folded']), means(button('Sort'), { key: 'sorting' }), 'Sort', h('div', {}, column.node, way.node, go)).node;
}

function bulkBar(kind, view) {
  const keys = ['delete', ...kind.acts, ...kind.marks];
  const tail = pick([' selected', ` selected ${kind.caption.toLowerCase()}`, '', ' rows']);
  const captions = keys.map((key) => (kind.marks.includes(key) ? `Mark${tail} as ${key.toLowerCase()}` : wording(key, key === 'delete' ? 'buttons' : 'acts').caption + (tail || ' all')));
  const chosen = () => [...view.rows].filter(([, row]) => row.tick.get()).map(([record]) => record);
  const run = (key) => key && chosen().length && kind.act(key, chosen());
  const [bar, isShy] = [within(h('div'), { use: 'bulk' }), maybe(0.4)];
  view.onTick = () => (bar.hidden = isShy && !chosen().length);
  bar.hidden = isShy;
  const style = pick(['buttons', 'select', 'menu']);
  if (style === 'select') {
    const control = controls.select('Action', captions);
    const go = standard('go', () => run(keys[captions.indexOf(control.get())]));
    view.bulk = (key) => first(() => control.toward(captions[keys.indexOf(key)]), () => click(go));
    return bar.append(control.node, go), bar;
  }
  const entries = times(keys.length, (i) => [captions[i], () => run(keys[i])]);
  const { node, items } = style === 'menu' ? menu(button(pick(['Bulk actions', 'Actions'])), entries) : { items: entries.map((entry) => button(...entry)) };
  items.forEach((item, i) => kind.marks.includes(keys[i]) || means(item, { key: keys[i], isAct: i > 0 }));
  view.bulk = (key) => click(items[keys.indexOf(key)]);
  return bar.append(...(node ? [node] : items)), bar;
}

export const listing = { optionsOf, searchBar, filterBar, sortBar, bulkBar };
