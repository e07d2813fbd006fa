// @ts-nocheck
// The family `flows`: a random tree of menus, tabs, dialogs and pages, with a job at each leaf.
//
// A branch is { node, leaves }. A leaf is { way, goals() }, where `way` lists what must be opened,
// from the outside in, each as { name, noun, content }.

import { Set } from '../runtime.js';
import { between, distinct, h, maybe, pick, shuffled, sites, some, times } from './chance.js';
import { commit, deed, families, giveUp, passing } from './episode.js';
import { makeShell, places, toast } from './frame.js';
import { adorned, button, heading, link, newLook, part, standard } from './kits.js';
import {
  behind, click, dialog, dismissal, folded, menu as makeMenu, sections as makeSections, tucked,
} from './layers.js';
import { named, padded, pressing, say } from './speech.js';
import { caption, names, taken, valued } from './valued.js';
import { capital, prose, value } from './values.js';

const fresh = (count, list) => distinct(count, () => pick(list), taken);
const within = (step, leaves) => leaves.map((leaf) => ({ ...leaf, way: [step, ...leaf.way] }));

/** A title and some commands that belong under it, or else that have nothing to do with it. */
function topic(count) {
  const [titles, commands] = pick(Object.values(sites.lexicon.tools));
  const [title] = maybe(0.7) ? fresh(1, titles) : [];
  const own = title ? fresh(count, commands) : [];
  return own.length ? { title, commands: own } : { title: caption(), commands: names(count, pick(['thing', 'phrase', 'word'])).map(capital) };
}

/** A command. `make(caption, onclick)` gives its element. Some ask whether one is sure. */
function command(text, make) {
  const [asks, tells] = [maybe(0.15), maybe()];
  let yes;
  const carryOut = () => (commit('click', element), tells && toast(pick([`${text}: done.`, 'Done', 'Your request was sent.'])));
  const ask = () => dialog(pick([text, 'Are you sure?']), (close) => [h('p', {}, prose(4, 9)), shuffled([(yes = standard('confirm', () => (close(), carryOut()), { isPrimary: true })), dismissal('deny', close)])]);
  const element = make(adorned(text, 0.08), asks ? ask : carryOut);
  const goal = () => {
    const words = maybe(0.3) && /^[A-Z][a-z]+( |$)/.test(text) ? `${text.toLowerCase()}${text.includes(' ') ? '' : pick(['', ` the ${value('word')}`, ' this page'])}` : pressing(text);
    return deed(padded(words) + (asks && maybe(0.4) ? ' and ~confirm' : ''), (_, target) => target === element, () => click(yes?.isConnected ? yes : element));
  };
  return { element, leaf: { way: [], goals: () => [goal()] } };
}

function menu(depth) {
  const { title, commands } = topic(between(2, 7));
  const made = makeMenu(button(adorned(title)), []);
  const item = (text, onclick) => h(sites.look.hasAria ? 'div' : 'a', { ...part('item'), role: sites.look.hasAria && 'menuitem', onclick: () => (made.hide(), onclick()) }, text);
  const add = (list, texts) => texts.map((text) => command(text, item)).map(({ element, leaf }) => (list.append(h('li', {}, element)), leaf));
  const leaves = add(made.list, commands);
  if (depth && maybe(0.3)) {
    const [inner, content] = [topic(between(2, 4)), h('ul')];
    made.list.append(h('li', {}, folded(h('div', part('item'), inner.title), content)));
    leaves.push(...within({ name: inner.title, noun: 'submenu', content }, add(content, inner.commands)));
  }
  return { node: made.node, leaves: within({ name: title, noun: pick(['menu', 'menu', 'dropdown']), content: made.list }, leaves) };
}

function toolbar() {
  const made = topic(between(1, 5)).commands.map((text) => command(text, pick([button, button, link])));
  return { node: h('div', {}, made.map(({ element }) => [element, ' '])), leaves: made.map(({ leaf }) => leaf) };
}

/** Controls, which count once they are sent if `onSent` is given. */
function form(onSent) {
  const section = maybe(0.4) && pick(Object.values(sites.lexicon.settings));
  const known = section ? [...fresh(between(0, 2), section[1]).map(valued.switch), ...fresh(between(0, 2), section[2]).map((line) => valued.choice(line.split(' = ')[0], line.split(' = ')[1].split(', ')))] : [];
  const property = () => fresh(1, pick(Object.values(sites.lexicon.properties))[1])[0];
  const made = shuffled([...known, ...times(between(known.length ? 0 : 1, 3), () => valued.any((maybe() && property()) || caption()))]);
  const text = pick([...sites.lexicon.buttons.save[1], 'Send', 'Create', 'Add', 'Continue', 'Search', 'Schedule', 'Invite']);
  const send = onSent && button(text, () => (commit('send', send), onSent(), maybe() && toast('Saved.')), { isPrimary: true });
  const others = send && maybe(0.7) && button(pick(['Cancel', 'Reset', 'Clear', 'Back']), onSent);
  const goals = () => {
    const [chosen, before] = [some(made, 1, pick([1, 1, 2, 3])), made.map(([control]) => `${control.get()}`)];
    const own = chosen.map(([, goal]) => goal());
    if (!send) return own;
    const isSpoilt = () => made.some((each, i) => !chosen.includes(each) && `${each[0].get()}` !== before[i]);
    const words = maybe(0.65) && (maybe(0.6) || text === 'Search' ? padded(pressing(text)) : say('~save | ~save the changes | ~apply it | ~submit the form | ~confirm | ~submit'));
    return [...own, deed(words, (_, target) => target === send && !isSpoilt(), () => (isSpoilt() ? giveUp() : click(send)))];
  };
  return { node: h('div', {}, made.map(([control]) => control.node), h('div', {}, shuffled([send, others]))), leaves: [{ way: [], goals, isForm: true }] };
}

function overlay() {
  const [title, style] = [maybe(0.6) ? (fresh(1, sites.lexicon.lists.opener[0])[0] ?? caption()) : caption(), pick(['dialog', 'dialog', 'popover', 'folded'])];
  const inner = form((style === 'dialog' || maybe(0.6)) && (() => made.close()));
  const made = tucked(style, button(adorned(title)), title, inner.node);
  return { node: made.node, leaves: within({ name: title, noun: style === 'dialog' ? pick(['dialog', 'form', 'window']) : pick(['panel', 'options']), content: inner.node }, inner.leaves) };
}

function sections(depth) {
  const titles = times(between(2, 4), () => (maybe(0.6) && fresh(1, sites.lexicon.lists.tab[0])[0]) || caption());
  const inner = titles.map(() => area(depth - 1, between(1, 2)));
  const group = Object.assign(makeSections(titles.map((title) => adorned(title)), inner.map(({ node }) => node)), { isNamed: true });
  const steps = titles.map((name, i) => ({ name, noun: group.style === 'tabs' ? 'tab' : 'section', content: group.panels[i] }));
  return { node: group.node, leaves: steps.flatMap((step, i) => [...within(step, inner[i].leaves), ...(i && maybe(0.6) ? [{ way: [step], goals: () => [] }] : [])]) };
}

/** Figures, news or a table, which only get in the way. */
function clutter() {
  const cell = () => h('td', {}, value(pick(['person', 'thing', 'money', 'date', 'city'])));
  return pick([
    () => h('div', {}, times(between(2, 4), () => h('span', part('tab'), h('div', {}, capital(value('word'))), h('b', {}, value('count'))))),
    () => h('table', {}, times(between(2, 7), () => h('tr', {}, times(3, cell)))),
    () => [heading(value('phrase')), h('p', {}, prose(5, 20))],
  ])();
}

function area(depth, count) {
  const kinds = [menu, menu, toolbar, overlay, overlay, () => form(maybe() && (() => {})), ...(depth > 0 ? [sections, sections] : [])];
  const made = times(count, () => pick(kinds)(depth));
  return { node: h('div', {}, shuffled([...made.map(({ node }) => node), maybe(0.4) && clutter()])), leaves: made.flatMap(({ leaves }) => leaves) };
}

/** The leaf's goals, with its way told step by step, as a place, or only in part. */
function told({ way, goals }) {
  const own = goals();
  const place = ({ name, noun }) => say('the $1 $2 | the $1 $2 | $1', named(name), noun);
  const opening = (step) => passing(padded(say(`~open $1 | ~click $2 | ~click on $1 | ~go to $1 | ~select $1 | ~navigate to $1 | ${step.noun === 'tab' ? '~switch to' : '~expand'} $1 | !~bring up $1`, place(step), named(step.name))), () => (step.content.checkVisibility() ? [] : click(step.content)));
  if (!own.length || maybe(0.55)) return [...way.map(opening), ...own];
  // A menu or a panel that goes unnamed must be looked for.
  const stated = way.filter((step, i) => i < way.length - 1 || maybe(0.7));
  if (!stated.length) return own;
  const path = maybe() ? stated.map(({ name }) => named(name)).join(pick([' > ', ' → ', ', under '])) : stated.map(place).reverse().join(pick([' of ', ' in ', ' under ']));
  own[0].said = say('in $2, $1 | $1 in $2 | $1 from $2 | under $2, $1 | ~use $2 to $3', own[0].said, path, own[0].said.replaceAll('~', ''));
  return own;
}

families.flows = () => {
  newLook(0.1);
  const show = (...args) => shell.show(...args);
  const pages = times(pick([1, 1, 2, 3]), () => {
    const [name, made] = [(maybe(0.6) && fresh(1, sites.lexicon.lists.tab[0])[0]) || caption(), area(1, between(1, 4))];
    return { ...made, name, caption: adorned(name), open: () => show(name, [heading(name, 1), made.node]) };
  });
  const others = places(between(0, 8), show).filter((page) => !taken.has(page.caption.toLowerCase()));
  const shell = makeShell(shuffled([...pages, ...others]), [], { hasAccount: maybe() });
  pages.forEach((page) => behind(page.link, page.node));
  return () => {
    const [page, start] = [pick(pages), pick(pages)];
    start.open();
    const leaves = page === start && maybe(0.8) ? page.leaves : within({ name: page.name, noun: pick(['page', 'section']), content: page.node }, page.leaves);
    // Forms are few among the leaves, and have the most to teach.
    const chosen = new Set(times(pick([1, 1, 1, 2]), () => times(3, () => pick(leaves)).find((leaf, i) => i === 2 || leaf.isForm)));
    return [...chosen].flatMap(told);
  };
};
