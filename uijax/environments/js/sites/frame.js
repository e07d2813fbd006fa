// @ts-nocheck
// What surrounds a page's content: the header, the menus, the footer and notices. Also the family
// `navigate`.

import { options } from '../options.js';
import { Map, resetters, Set } from '../runtime.js';
import { between, distinct, h, maybe, pick, shuffled, sites, some, times } from './chance.js';
import { commit, deed, families, giveUp, setRoute } from './episode.js';
import { passwordForm } from './forms.js';
import { button, heading, link, newLook, part, standard, wording } from './kits.js';
import { behind, click, closeLayers, first, folded, menu, notice } from './layers.js';
import { means, within } from './meanings.js';
import { named, padded, say } from './speech.js';
import { capital, from, madeUp, prose, value } from './values.js';

/** Links to `pages`, which are { caption, open, group }. It sets each one's `link`. */
function navigation(pages, isBeside) {
  const style = pick(isBeside ? ['open', 'folded', 'folded'] : ['menu', 'menu', 'folded']);
  const item = (page) => within(h('li', {}, (page.link = means(link(page.caption, page.open, part('nav')), { key: 'visit', others: page.others })), ' ', page.beside?.()), { noun: page.noun, plural: page.noun && page.caption });
  const groups = [...Map.groupBy(pages, (page) => page.group ?? page)].map(([group, own]) => {
    if (!own[0].group) return item(own[0]);
    if (style === 'open') return h('li', {}, h('b', {}, group), h('ul', {}, own.map(item)));
    own.forEach((page) => (page.isHidden = true));
    const toggle = button(group, null, { kind: pick(['link', 'button', 'div']) });
    toggle.dataset.unopened = 'yes';
    toggle.addEventListener('click', () => delete toggle.dataset.unopened);
    if (style === 'folded') return h('li', {}, folded(toggle, h('ul', {}, own.map(item))));
    const { node, items } = menu(toggle, own.map((page) => [page.caption, page.open]));
    own.forEach((page, i) => (page.link = items[i]));
    return h('li', {}, node);
  });
  const nav = h('nav', {}, h('ul', {}, groups));
  return options.screen[0] < 500 && maybe(0.6) ? folded(standard('menu', null, { isSmall: true }), nav) : nav;
}

/** Pages that only have text. Visiting one is a deed, and harmless if `show` can display it. */
export const places = (count, show) =>
  some(Object.entries(sites.lexicon.places), count).map(([key, [captions, others]]) => {
    const [caption, text] = [pick(captions), prose(8, 30)];
    const open = () => (commit('visit', key, Boolean(show)), show?.(caption, [heading(caption, 1), h('p', {}, text)]));
    return { key, caption, others, open };
  });

let timer;
resetters.push(() => clearTimeout(timer));

export const toast = (text) => document.querySelector('main')?.prepend(h('div', { role: sites.look.hasAria && 'status', class: 'toast' }, text));

/** What a signed-in user can do, in a menu or in a row. Gives the node, and makers of goals. */
function accountArea(show) {
  const leave = () => (commit('logout'), document.body.replaceChildren(heading('You are signed out'), link('Log in again')));
  const password = passwordForm(() => show('Done', heading('Your password was changed')));
  const extras = some(['My profile', 'Dark mode', 'Keyboard shortcuts', 'Switch workspace', 'Send feedback', 'View site'], 1, 3);
  const entries = [[wording('logout').caption, leave], [pick(['Change password', 'Password', 'Update password']), () => show('Password', password.node)], ...extras.map((text) => [text, () => commit('account', text, true)])].reverse();
  const toggle = maybe() ? standard('account', null, { isSmall: true }) : button(maybe(0.3) ? pick(['admin', 'root', 'demo', 'Administrator']) : value(pick(['person', 'username', 'first'])), null, { icon: wording('account').icon });
  const links = entries.map((entry) => link(...entry));
  const { node, items } = maybe(0.6) ? menu(toggle, entries) : { node: h('div', {}, links.map((each) => [each, ' '])), items: links };
  means(items.at(-1), { key: 'logout' });
  means(items.at(-2), { key: 'password' });
  means(toggle, { key: 'account' });
  behind(items.at(-2), password.node);
  const signOut = () => deed(say('~log out | ~sign out | ~log me out | ~sign out of my account | ~log out of the site | ~sign out of the admin area | ~log off | ~leave my account | !~end my session'), (done) => done === 'logout', () => click(items.at(-1)));
  const extra = () => deed(say('~open $1 | ~choose $1 in the user menu | ~select $1 from my account menu | ~switch to $1', named(extras.at(-1))), (_, text) => text === extras.at(-1), () => click(items[0]));
  return { node, signOut, goal: () => pick([signOut, password.newGoal, password.newGoal, extra])() };
}

/** Makes the body. Gives `show(title, content)`, which replaces the main part, and any `account`. */
export const makeShell = (pages, footPages = [], { hasAccount = false, isBeside = maybe() } = {}) => {
  const main = h('main');
  const isSlow = maybe(0.06);
  const show = (title, content) => {
    const put = () => ((sites.isLoading = false), main.replaceChildren(...[content].flat(3).filter(Boolean)), sites.look.dress());
    closeLayers();
    setRoute(title);
    window.scrollTo(0, 0);
    if (!(isSlow && sites.present)) return put();
    sites.isLoading = true;
    main.replaceChildren(h('div', { class: 'spinner' }, pick(['Loading…', 'Please wait', 'Loading data'])));
    clearTimeout(timer);
    timer = setTimeout(put, 450);
  };
  const account = hasAccount && accountArea(show);
  const nav = navigation(pages, isBeside);
  const search = !hasAccount && maybe(0.3) && h('span', {}, h('input', { type: pick(['search', 'text']), name: 'q', placeholder: pick(['Search', 'Search the site']) }), maybe() && standard('search', null, { isSmall: true }));
  const letter = maybe(0.15) && !hasAccount && h('div', {}, h('b', {}, 'Newsletter'), h('input', { type: 'email', name: 'newsletter_email', placeholder: 'Your email' }), button('Subscribe', () => commit('subscribe')));
  const footer = h('footer', {}, footPages.map((page) => [(page.link = link(page.caption, page.open)), ' ']), letter, h('div', {}, `© ${value('company')}`));
  // What is only for screen readers cannot be clicked.
  const unseen = maybe(0.4) && [link(pick(['Skip to main content', 'Skip navigation', 'Jump to search']), null, { style: 'position: absolute; top: -999px' }), h('h2', { style: 'position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)' }, pick(['Site menu', `${value('word')} link`, 'Main navigation']))];
  // Applications have many controls that no goal needs.
  const idle = () => button(from('utility'), null, { kind: pick(['button', 'button', 'link']), isPrimary: maybe(0.3), isSubmit: maybe() });
  const [tools, handle] = [times(hasAccount ? between(0, 4) : between(0, 1), idle), hasAccount && maybe(0.4) && idle()];
  const finder = hasAccount && maybe(0.3) && h('input', { type: 'search', size: 10, placeholder: pick(['Filter the menu', 'Jump to…', 'Search navigation', 'Go to anything']) });
  document.body.replaceChildren(h('header', {}, unseen, h('b', {}, value('company')), !isBeside && nav, search, shuffled([account.node, ...tools])), h('div', part('beside'), handle, isBeside && h('aside', {}, finder, nav), main), footer);
  return { show, account };
};

/** Shows content alone, or amid a site whose links all lead away from it. */
export const framed = (content) => {
  if (maybe(0.55) || sites.look.isNarrow) return document.body.append(...content.filter(Boolean));
  const pages = places(between(3, 22));
  makeShell(pages.splice(0, between(2, 8)), pages).show('', content);
  if (maybe(0.25)) notice();
};

/** Puts some of the pages into named groups. */
export const regroup = (pages) => {
  const names = distinct(between(1, 4), () => (maybe() ? capital(value('word')) : pick(['More', 'Manage', 'Company', 'Resources', 'Tools', 'Admin', 'Workspace', 'Explore'])), new Set(pages.map((page) => page.caption.toLowerCase())));
  for (const page of pages) if (maybe(0.7)) page.group = pick(names);
};

/** How an instruction names a page, with the menu that it hides in. */
export const wayTo = (page, name = named(page.caption)) =>
  page.group && maybe(page.isHidden ? 0.75 : 0.3) ? say('$2 > $1 | $1 under $2 | $1 in the $2 menu | $1 from the $2 menu | $2 and then $1 | !$1, which is inside $2', name, named(page.group)) : name;

export const visit = (page) => {
  const name = page.others && maybe(0.3) ? pick(page.others) : undefined;
  const text = say(`~go to $1 | ~open $1 | ~navigate to $1 | ~visit $1 | ~show me $1 | ~view $1 | ~take me to $1 | !~bring up $1 | !~head over to $1${name || page.group ? '' : ' | ~open the $1 page | ~click the $1 link | ~click on $1 | ~go to the $1 section'}`, wayTo(page, name));
  return deed(padded(text), (done, key) => done === 'visit' && key === page.key, () => click(page.link));
};

families.navigate = () => {
  newLook();
  const show = (...args) => shell.show(...args);
  const pages = places(between(6, 24), show);
  const taken = new Set(pages.map((page) => page.caption.toLowerCase()));
  const titled = (caption) => ({ key: caption, caption, open: () => (commit('visit', caption, true), show(caption, [heading(caption, 1), h('p', {}, prose(8, 30))])) });
  pages.push(...distinct(between(0, 8), () => value('thing'), taken).map(titled));
  const [menu, foot] = [shuffled(pages), distinct(pick([0, 4, 12, 90]), () => value(pick(['thing', 'phrase'])), taken).map(titled)];
  foot.push(...menu.splice(0, between(0, 4)));
  if (maybe(0.7)) regroup(menu);
  const shell = makeShell(menu, foot, { hasAccount: maybe() });
  shell.show('Welcome', [heading(value('phrase'), 1), times(between(1, 4), () => h('p', {}, prose(6, 30)))]);
  if (maybe(0.3)) notice();
  return () => {
    // A page that does not exist is looked for in every menu.
    const looking = () => first(() => [...document.querySelectorAll('[data-unopened]')].flatMap((each) => click(each)), giveUp);
    if (maybe(0.05)) return [{ said: say('~go to $1 | ~open the $1 page | ~click the $1 link', named(capital(madeUp()))), moves: looking }];
    const goals = some([...menu, ...some(foot, 0, 6)], 1, pick([1, 1, 3])).map(visit);
    if (shell.account && maybe(0.5)) goals.splice(between(0, 1), 3, shell.account.goal());
    return goals;
  };
};
