// @ts-nocheck
// The families `tables` and `editing`: goals in a business application, and the ways to them.

import { Set } from '../runtime.js';
import { between, distinct, h, maybe, pick, shuffled, sites, some } from './chance.js';
import { deed, families, giveUp, passing } from './episode.js';
import { loginForm } from './forms.js';
import { makeShell, places } from './frame.js';
import { adorned, heading, link, newLook } from './kits.js';
import { click, first, notice } from './layers.js';
import { listing as listingParts } from './listing.js';
import { means } from './meanings.js';
import { Records } from './records.js';
import { listed, named, padded, pairs, said, say, setting } from './speech.js';
import { ordinal } from './valued.js';
import { prose } from './values.js';

const viewOf = (kind) => (kind.view.node?.isConnected ? kind.view : {});
const same = (a, b) => a.length === b.length && a.every((each) => b.includes(each));

/** The way to the list, or none if it is there. */
function toList(kind) {
  const view = viewOf(kind);
  return view.name === 'list' ? [] : click(view.cancel ?? kind.entry.link);
}

/** A goal to have the list as `moves` would leave it, which it is once `holds()`. */
const listing = (text, kind, holds, moves) => passing(padded(text), () => first(() => toList(kind), () => (holds() ? [] : moves())));

/** The way to a list that shows the record. It gives up once it can be in none. */
function toRow(kind, record) {
  const { name } = record;
  return first(() => toList(kind), () => {
    const { rows, on, back } = kind.view;
    if (rows.has(record)) return [];
    if (Object.keys(kind.filters).length) return kind.view.filterBy({});
    if (kind.style.search) return kind.query === name && !on ? giveUp() : kind.query === name ? click(on) : kind.view.searchFor(name);
    const place = kind.matching().indexOf(record);
    return place >= 0 && place < kind.page * kind.style.perPage ? click(back) : on ? click(on) : giveUp();
  });
}

/** The way to a click on one of a record's acts. */
function toAct(kind, record, key) {
  const view = viewOf(kind);
  if (view.record === record && view.acts[key]) return click(view.acts[key]);
  return first(() => toRow(kind, record), () => {
    const { acts, link: name } = kind.view.rows.get(record);
    return key === 'edit' && kind.style.opens === 'form' ? click(...[acts.edit?.checkVisibility() && acts.edit, name].filter(Boolean)) : click(acts[key] ?? name);
  });
}

const confirming = (kind, records) => (viewOf(kind).name === 'confirm' && same(kind.view.records, records) ? click(kind.view.yes) : []);

/** A goal to save a form with these values, and the others as they were. */
function saving(text, kind, record, wanted, toForm) {
  const open = ({ boxes }) => Object.entries(boxes).flatMap(([key, box]) => (key in wanted ? box.toward(wanted[key]) : []));
  const isSpoilt = ({ boxes, before }) => Object.entries(boxes).some(([key, box]) => !(key in wanted) && box.get() !== before[key]);
  return deed(text, (done, view) => done === 'save' && view === kind.view && view.record === record && !open(view).length && !isSpoilt(view), () => {
    const view = viewOf(kind);
    if (view.name !== 'form' || view.record !== record) return toForm();
    return isSpoilt(view) ? click(view.cancel) : first(() => open(view), () => click(view.save));
  });
}

const called = ({ caption, others }) => (others.length && maybe(0.15) ? pick(others) : maybe(0.7) ? caption.toLowerCase() : caption);
const plural = (kind) => (kind.isAlone && maybe(0.3) ? pick(['list', 'table', 'rows', 'results']) : maybe(0.4) ? kind.caption.toLowerCase() : `${kind.noun}s`.replace(/([^aeiou])ys$/, '$1ies'));

/** Names a record. One that is on the screen may be told by its place, or by a value that only it has. */
function the(kind, record) {
  const shown = kind.isAlone && kind.mayDescribe ? [...kind.view.rows.keys()] : [];
  const telling = kind.columns.slice(1).filter((each) => each.kind !== 'switch' && kind.records.every((other) => other === record || other[each.key] !== record[each.key]));
  const [place, column] = [shown.indexOf(record), pick(telling)];
  if (place >= 0 && column && maybe(0.2)) return say('the $1 with the $2 $3 | the $1 whose $2 is $3 | the row with $3 | the $1 that has $2 $3', kind.noun, called(column), said(record[column.key]));
  if (place >= 0 && place < 5 && maybe(0.2)) return say('the $2 $1 | the $2 $1 in the list | the $2 row', kind.noun, ordinal(place));
  return say(`the $1 $2 | $1 $2 | the $2 $1 | the $1 named $2 | the $1 called $2 | the $1 record for $2 | the $1 with the $3 $2 | the entry for $1 $2${kind.isAlone ? ' | $2 | $2' : ' | $2'}`, kind.noun, said(record.name), called(kind.properties[0]));
}

const verbOf = (key) => (key === 'delete' ? pick(['delete', 'delete', 'remove', '!erase']) : pick(sites.lexicon.acts[key][2]));

/** Each gives a goal, or nothing if this kind of record does not offer it. */
const GOALS = {
  visit: (kind) => !viewOf(kind).name && listing(say('~go to $1 | ~open $1 | ~show the $2 | ~open the list of $2 | ~view all $2 | ~take me to the $2 | ~navigate to the $1 page | ~browse the $2 | ~go to the $3 table | !~pull up the $2', named(kind.caption), plural(kind), kind.noun), kind, () => true),
  search(kind, record) {
    const column = kind.style.search === 'panel' || maybe(0.7) ? kind.columns[0] : pick(kind.columns.filter((each) => !kind.filtered.includes(each) && each.kind !== 'switch'));
    const text = maybe() ? record[column.key] : pick(record[column.key].split(' '));
    const words = say('~search $1 for $2 | ~search for $2 in $1 | ~look up $2 among the $1 | ~find $1 matching $2 | ~find the $1 with $2 in their $3 | ~filter the $1 by the $3 $2 | ~use the search box to find $2 in $1 | ~search the $1 using the keyword $2 | ~type $2 in the search bar of $1 | ~list the $1 that contain $2 | in $1, ~search for $2 | !~run a search of the $1 for $2', plural(kind), said(text), called(column));
    return kind.style.search && listing(words, kind, () => kind.query === text, () => kind.view.searchFor(text));
  },
  filter(kind) {
    const own = some(kind.filtered, 1, pick([1, 1, 2]));
    const wanted = Object.fromEntries(own.map((each) => [each.key, pick(listingParts.optionsOf(each))]));
    const having = (each) => (each.choices ? say('with $1 $2 | whose $1 is $2 | in the $2 $1 | that are $2 | where $1 is $2', called(each), said(wanted[each.key])) : `that are ${wanted[each.key] === 'No' ? 'not ' : ''}${called(each)}`);
    if (!own.length) return null;
    const text = own[0].choices && maybe(0.6)
      ? say('~filter the $1 by $2 $3 | ~show the $3 $1 | ~show only the $3 $1 | ~filter $1 to $3 | ~filter the $1 by the $3 $2 | ~set the $2 filter of the $1 to $3 | ~list the $3 $1 | ~show only $3 $1 | ~view the $1 in $3 | ~apply the $3 filter to the $1 | ~list the $1 on a $3 $2 | ~restrict the $1 to the $2 $3 | !~narrow the $1 down to $3', plural(kind), called(own[0]), (maybe() ? said : named)(wanted[own[0].key])) + own.slice(1).map((each) => ` ${having(each)}`)
      : say('~show only $1 $2 | ~list the $1 $2 | ~filter for $1 $2 | ~display the $1 $2 | ~filter the list to show only $1 $2', plural(kind), own.map(having).join(' and '));
    return listing(text, kind, () => kind.filtered.every(({ key }) => kind.filters[key] === wanted[key]), () => kind.view.filterBy(wanted));
  },
  sort(kind) {
    const [i, sign] = [between(0, kind.columns.length - 1), pick([1, -1])];
    const way = sign > 0 ? pick(['', '', ' ascending', ' in ascending order', ', lowest first', ' from low to high', ' alphabetically', ', oldest first', ', smallest first']) : pick([' descending', ' in descending order', ', highest first', ' from Z to A', ' from highest to lowest', ', newest first', ', largest first']);
    const text = say('~sort the $1 by $2 | ~order $1 by $2 | ~sort $1 by the $2 column | ~sort the table of $1 by $2 | ~order the $3 list by $2 | ~list the $1 by $2 | ~show the $1 sorted by $2 | ~rank the $1 according to their $2 | !~arrange the $1 by $2', plural(kind), called(kind.columns[i]), kind.noun) + way;
    return kind.style.sorts && listing(text, kind, () => `${kind.order}` === `${kind.columns[i].key},${sign}`, () => (kind.view.rows.size ? kind.view.sortBy(i, sign) : click(kind.entry.link)));
  },
  page(kind) {
    const page = between(1, Math.max(Math.ceil(kind.records.length / kind.style.perPage) - 1, 1));
    const text = say(`~go to page $2 of the $1 | ~show page $2 of $1 | ~open the $3 page of $1 | ~go to the $3 page of $1${page === 1 && kind.isAlone ? ' | ~go to the next page' : ''}`, plural(kind), page + 1, sites.lexicon.lists.ordinal[0][page]);
    return kind.records.length > kind.style.perPage + 2 && listing(text, kind, () => kind.page === page, () => click(kind.view.pages[page] ?? kind.entry.link));
  },
  open: (kind, record) =>
    deed(say('~open $1 | ~view $1 | ~show the details of $1 | ~find $1 and ~open it | ~go to $1 | ~open the page of $1 | ~look up $1 and ~view its details | ~click on $1 | !~have a look at $1', the(kind, record)), (done, own) => done === 'open' && own === record, () => first(() => toRow(kind, record), () => click(kind.view.rows.get(record).link))),
  act(kind, record) {
    const key = pick(['delete', 'delete', ...kind.acts]);
    const text = say(`~$1 $2 | ~$1 $2 | ~find $2 and ~$1 it${key === 'delete' ? ' | ~$1 $2 and ~confirm' : ''}`, verbOf(key), the(kind, record));
    return deed(text, (done, records) => done === key && same(records, [record]), () => first(() => confirming(kind, [record]), () => toAct(kind, record, key)));
  },
  part(kind, record) {
    const name = pick(kind.parts);
    const text = name && say('~view the $1 of $2 | ~open the $1 for $2 | ~show $2\'s $1 | ~open $2 and ~go to $1 | ~check the $1 of $2 | ~go to the $1 tab of $2', named(name), the(kind, record));
    return name && deed(text, (done, own) => done === name && own[0] === record, () => toAct(kind, record, name));
  },
  bulk(kind) {
    const [key, records] = [pick(['delete', ...kind.acts, ...kind.marks]), some(kind.records.slice(0, kind.style.perPage), 2, 3)];
    const [whom, isMark] = [`${kind.noun}s ${listed(records.map(({ name }) => said(name)))}`, kind.marks.includes(key)];
    const text = isMark ? say('~mark $2 as $1 | ~set the status of the $2 to $1 | ~select the $2 and ~mark them as $1', said(key), whom) : say('~select the $2 and ~$1 them | ~$1 the $2 | ~$1 $2 | ~tick the $2, then ~$1 the selection', verbOf(key), whom);
    const ticking = () => (records.every((record) => kind.view.rows.has(record)) ? [...kind.view.rows].flatMap(([record, row]) => row.tick.toward(records.includes(record))) : click(kind.entry.link));
    if (!kind.style.hasBulk) {
      // One by one. The goals that are not stated serve the last.
      const one = (record) => deed('', (done, own) => done === key && same(own, [record]), () => first(() => confirming(kind, [record]), () => toAct(kind, record, key)));
      return !isMark && Object.assign(one(records.at(-1)), { said: say('~$1 the $2 | ~$1 $2', verbOf(key), whom), earlier: records.slice(0, -1).map(one) });
    }
    return deed(text, (done, own) => done === key && same(own, records), () => first(() => confirming(kind, records), () => toList(kind), ticking, () => kind.view.bulk(key)));
  },
  absent(kind) {
    const name = distinct(1, kind.properties[0].draw, new Set(kind.records.map((record) => record.name.toLowerCase())))[0];
    return { said: say('~open $1 | ~delete $1 | ~edit $1', the(kind, { name })), moves: () => toRow(kind, { name }) };
  },
  create(kind) {
    const [name, ...rest] = kind.properties;
    const [own, title] = [some(rest.filter((each) => each.kind !== 'switch'), 0, 3), name.draw()];
    const wanted = Object.fromEntries([['name', title], ...own.map((each) => [each.key, each.draw()])]);
    const entries = own.map((each) => [called(each), wanted[each.key]]);
    const lead = say('~create a $1 | ~add a new $1 | ~create a new $1 | ~add a $1 | ~make a new $1 | ~create a $1 record | ~enter a new $1 | ~open a new $1 | !~set up a $1', kind.noun).replace(/ a ([aeio])/, ' an $1');
    const way = pick(['named', 'named', 'placed', 'placed', 'pairs', 'steps', 'fields']);
    if (way === 'fields') sites.fields.push([called(name), title], ...entries);
    const text = {
      named: () => `${lead} ${pick(['named ', 'called ', 'titled ', ''])}${said(title)}${own.length ? ` with ${pairs(entries)}` : ''}`,
      placed: () => `${maybe() ? lead : say('~add the $1 | ~create $1', kind.noun)} ${said(title)}${own.map((each) => say(each.choices ? ', in the $2 $1 | , for the $1 $2 | , to the $2 $1 | , as $2 | , with $1 $2' : ', with $1 $2 | , with a $1 of $2 | , on $1 $2 | , $1 $2', called(each), said(wanted[each.key])).slice(+maybe())).join('')}`,
      pairs: () => `${lead} with ${pairs(shuffled([[called(name), title], ...entries]))}`,
      steps: () => listed([lead, ...[name, ...own].map((each) => setting(each.choices ? 'choice' : 'text', each.caption, wanted[each.key])), '~save']),
      fields: () => `${lead} with these details`,
    }[way]();
    return saving(text, kind, null, wanted, () => (kind.adder?.isConnected && !viewOf(kind).name ? click(kind.adder) : first(() => toList(kind), () => click(kind.view.add))));
  },
  edit(kind, record) {
    const own = some(kind.properties, 1, pick([1, 1, 2]));
    const wanted = Object.fromEntries(own.map((each) => [each.key, each.kind === 'switch' ? !record[each.key] : each.draw()]));
    const [one, whom] = [own[0], the(kind, record)];
    let text = say('~edit $1 and $2 | ~open $1, $2 and ~save | $2 for $1 | for $1, $2 | ~find $1 and $2 | $1 needs an update. $2 | $1 has changed. $2 | on $1, $2 | ~update $1: $2', whom, listed(own.map((each) => setting(each.kind === 'switch' ? 'switch' : each.choices ? 'choice' : 'text', each.caption, wanted[each.key]))));
    if (own.every((each) => each.kind !== 'switch') && maybe(0.2)) {
      const whose = pick(kind.properties[0].kind === 'person' ? ['his', 'her', 'their'] : ['its']);
      text = say('$1 has moved on. $2 | ~find $1 and $2 | ~open $1, then $2 | $1 is out of date, so $2', whom, listed(own.map((each) => say('~set $3 $1 to $2 | ~change $3 $1 to $2 | ~raise $3 $1 to $2 | ~correct $3 $1 to $2', called(each), said(wanted[each.key]), whose))));
    } else if (own.length === 1 && one.kind !== 'switch' && maybe(0.75)) {
      const special = { name: ' | ~rename $1 to $3 | ~rename $1 to $3', status: ' | ~mark $1 as $3 | ~mark $1 as $3 | ~move $1 to $3 | ~set $1 to $3', owner: ' | ~assign $1 to $3' }[one.key] ?? '';
      text = say(`~change the $2 of $1 to $3 | ~set the $2 of $1 to $3 | ~update $1 so that its $2 is $3 | ~give $1 the $2 $3 | ~change $1's $2 to $3 | ~update the $2 of $1 to $3 | ~add the $2 $3 to $1 | ~edit $1 and ~change its $2 to $3 | ~set the $2 for $1 to $3 | ~put $3 as the $2 on $1 | ~move $1 to the $2 $3 | !~make $3 the $2 of $1${special}`, whom, called(one), said(wanted[one.key]));
    }
    if (own.length === 1 && one.kind === 'switch' && maybe()) text = say(wanted[one.key] ? '~mark $1 as $2 | ~make $1 $2 | ~give $1 $2 status' : '~mark $1 as not $2 | ~make $1 no longer $2', whom, called(one));
    if (own.length === 1 && one === kind.inline && wanted[one.key] !== record[one.key]) {
      return deed(text, (done, detail) => done === 'set' && detail[0] === record && detail[1] === wanted[one.key], () => first(() => toRow(kind, record), () => kind.view.rows.get(record).choice.toward(wanted[one.key])));
    }
    return saving(text, kind, record, wanted, () => toAct(kind, record, 'edit'));
  },
};

function application(goalNames) {
  newLook(0.1);
  const show = (...args) => shell.show(...args);
  const kinds = some(Object.keys(sites.lexicon.records), 1, 5).map((noun) => new Records(noun, show));
  const [hasAdders, hasListers] = [maybe(0.3), pick(['', 'Change', 'View', 'Manage'])];
  for (const kind of kinds) {
    const beside = () => hasAdders && [(kind.adder = means(link('Add', () => (kind.open(), kind.form(null))), { key: 'new' })), ' ', hasListers && means(link(hasListers, () => kind.open()), { key: 'visit' })];
    kind.entry = { caption: adorned(kind.caption), open: () => kind.open(), beside, noun: kind.noun };
  }
  const pages = shuffled([...kinds.map((kind) => kind.entry), ...places(between(0, pick([4, 8, 16])), show)]);
  const shell = makeShell(pages, [], { hasAccount: true, isBeside: maybe(0.65) });
  const home = h('div', {}, heading(pick(['Dashboard', 'Welcome', 'Administration']), 1), h('p', {}, prose(4, 20)), maybe() && [heading('Recent actions'), h('ul', {}, some(kinds[0].records, 1, 3).map(({ name }) => h('li', {}, name)))]);
  const [parts, login] = [[...document.body.children], loginForm(() => document.body.replaceChildren(...parts))];
  return () => {
    const [kind, goals] = [pick(kinds), []];
    const start = pick(['own', 'own', 'home', 'home', 'other']);
    start === 'home' ? show('Home', home) : (start === 'own' ? kind : pick(kinds)).list();
    kind.isAlone = viewOf(kind).name === 'list';
    const records = shuffled(maybe(0.6) ? kind.records.slice(0, kind.style.perPage) : kind.records);
    for (const count = pick([1, 1, 1, 2]); goals.length < count; ) {
      const name = pick(goalNames);
      // These speak of the list as it is at first, or end the episode.
      if (goals.length && (/bulk|page|absent|visit/.test(name) || name === goals[0].name)) break;
      kind.mayDescribe = !goals.length;
      const goal = GOALS[name](kind, records[goals.length]);
      if (goal) goals.push(...(goal.earlier ?? []), Object.assign(goal, { name }));
      if (goal && /bulk|absent/.test(name)) return goals;
    }
    if (maybe(0.05)) goals.push(shell.account.signOut());
    if (maybe(0.12)) {
      document.body.replaceChildren(login.node);
      goals.unshift(login.newGoal());
    } else if (maybe(0.1)) notice();
    return goals;
  };
}

families.tables = () => application(['visit', 'search', 'search', 'filter', 'filter', 'filter', 'sort', 'sort', 'page', 'open', 'open', 'act', 'act', 'act', 'act', 'part', 'part', 'bulk', 'bulk', 'bulk', 'absent']);
families.editing = () => application(['create', 'edit']);
