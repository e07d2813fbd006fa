// The whole screen: the header, the navigation, the present page and any dialogs.

import { between, habit, has, usually } from '../habits.js';
import { keys, SETTINGS } from '../keys.js';
import { partsIn } from '../store.js';
import {
  box,
  button,
  fold,
  keysIn,
  menu,
  overflow,
  present,
  recordLink,
  standard,
  text,
} from './basics.js';
import { composer, pinnedSettings, titleOf } from './clutter.js';
import { command } from './controls.js';
import * as decoys from './decoys.js';
import { finder, foundPage, hasFinder } from './finding.js';
import { groupPage, isCommand, isOpenWanted, pageLink, showGroup } from './groups.js';
import { isSearchInHeader, searchBox } from './list_tools.js';
import { listPage } from './lists.js';

/** @import { Session } from '../session.js' */
/** @import { Part, Widget } from '../types.js' */

/** Of the button that opens the navigation, and of the same button once that is open. */
const DRAWER_CAPTIONS = [
  ['Menu'],
  ['Main menu'],
  ['Toggle sidebar'],
  ['Toggle navigation'],
  ['Open menu', 'Close menu'],
  ['Expand sidebar', 'Collapse sidebar'],
  ['Show navigation', 'Hide navigation'],
];
const USERS = ['Sam Reyes', 'AK', 'Account', 'admin', 'Jo', 'Morgan', 'Profile', 'lee@example.com'];

/** @type {(session: Session) => Widget} */
export function screen(session) {
  const way = habit('navigation', ['side', 'side', 'side', 'top', 'top', 'hub', 'drawer', 'rail']);
  const [entries, corner] = topEntries(session, way);
  const isHome = !(session.page || session.decoy || session.finding.query);
  const home = standard('home', () => session.visit(''), {
    as: 'nav',
    key: keys.door(SETTINGS, ''),
    isOn: isHome,
  });
  const page = session.store.part('', session.page);
  const search = hasFinder()
    ? finder(session)
    : page.type === 'list' && isSearchInHeader() && searchBox(session, page.kind);

  // A drawer closes at each visit. A sidebar stays as it was left.
  const foldName = way === 'drawer' ? 'drawer' : 'sidebar';
  const canFold = way === 'drawer' || (way === 'side' && has('sidebar folds', 0.6));
  const startsOpen = way === 'rail' || (way === 'side' && !(canFold && has('starts folded', 0.15)));
  const hasSide = session.folds.get(foldName) ?? startsOpen;
  const drawer =
    canFold &&
    standard('drawer', () => session.folds.set(foldName, !hasSide), {
      key: 'drawer',
      caption: habit('drawer captions', DRAWER_CAPTIONS).at(hasSide ? -1 : 0),
      isIconOnly: has('drawer is an icon', 0.8),
      isOn: hasSide,
      isDoor: !hasSide,
      leads: hasSide ? [] : keysIn([home, ...entries]),
    });
  const header = box('header', [
    drawer,
    titleOf(session),
    way === 'top' && box('navbar', [home, entries]),
    way === 'hub' && !isHome && { ...home, leads: keysIn(entries) },
    search,
    box('corner', [decoys.inCorner(session), corner]),
  ]);
  const content = isHome ? homePage(session, way === 'hub' ? entries : []) : pageOf(session, page);
  const isDialog = (/** @type {Widget} */ widget) => widget.type === 'dialog';
  return box('app', [
    header,
    box('body', [
      hasSide && box('sidebar', [home, entries]),
      box(
        'main',
        content.filter((each) => !isDialog(each)),
        { key: `page|${session.page}|${session.opened?.record}` },
      ),
      (page.type === 'list' || isHome) && !session.opened && pinnedSettings(session),
    ]),
    decoys.footer(),
    content.filter(isDialog),
    session.dialogs.map((make) => make()),
    session.toast && text('toast', session.toast),
  ]);
}

/**
 * The entries of the navigation, and those that stand in the header's corner.
 * @type {(session: Session, way: string) => [Widget[], Widget[]]}
 */
function topEntries(session, way) {
  const parts = session.problem.menu.children.filter(
    (part) => part.type === 'group' || part.type === 'list',
  );
  const inCorner = parts.filter(
    (part) =>
      part.type === 'group' &&
      has(
        `corner ${part.id}`,
        /account|profile|settings|preferences/i.test(part.caption) ? 0.45 : 0.06,
      ),
  );
  const main = parts.filter((part) => !inCorner.includes(part));
  const count =
    has('navigation overflows', 0.2) && way !== 'hub' ? between('entries', 2, 5) : main.length;
  const entries = main.slice(0, count).flatMap((part) => entry(session, part, way));
  const idle = decoys.pageLinks(session, way === 'hub' ? 'link' : 'nav');
  entries.splice(has('decoys come first', 0.25) ? 0 : entries.length, 0, ...idle);
  const rest = main.slice(count).map((part) => pageLink(session, part));
  if (rest.length) entries.push({ ...overflow(session, 'navigation', rest), as: 'nav' });

  const inAccount = has('account menu has settings', 0.3) ? inCorner : [];
  const corner = inCorner
    .filter((part) => !inAccount.includes(part))
    .flatMap((part) => entry(session, part, 'corner'));
  if (!inAccount.length && !has('account menu')) return [entries, corner];
  const user = button(habit('user', USERS), () => {}, {
    isDoor: true,
    icon: has('avatar') ? 'circle-user' : '',
  });
  const items = [
    ...inAccount.map((part) => pageLink(session, part)),
    ...decoys.signingOut(session),
  ];
  const account = menu(session, 'account', user, items);
  const isInSidebar = way === 'side' && has('account is in the sidebar', 0.3);
  return isInSidebar ? [[...entries, account], corner] : [entries, [...corner, account]];
}

/**
 * A top part of the menu: a link to its page, or else a list of what it holds.
 * @type {(session: Session, part: Part, way: string) => Widget[]}
 */
function entry(session, part, way) {
  const isOn = session.page === part.id || session.page.startsWith(`${part.id} > `);
  const isIconOnly =
    Boolean(part.icon) && (way === 'rail' || (way === 'corner' && has('corner has icons', 0.7)));
  const count =
    part.type === 'list' && has('navigation counts', 0.2)
      ? ` (${session.store.scopesOf(part.kind).length})`
      : '';
  const link = pageLink(session, part, {
    as: way === 'hub' ? 'link' : 'nav',
    isOn,
    caption: part.caption + count,
  });
  const head = isIconOnly ? { ...link, icon: part.icon, isIconOnly } : link;
  const isBranch =
    part.type === 'group' &&
    part.children.some(
      (child) => child.type === 'group' || child.type === 'list' || isCommand(child),
    );
  const share = way === 'rail' || isOpenWanted(session, part) ? 0 : 0.6;
  if (
    !isBranch ||
    !usually('entries open', part.id, [true, true, false]) ||
    !has('branches', share)
  ) {
    const opensDialog =
      part.type === 'group' && has(`dialog ${part.id}`, way === 'corner' ? 0.4 : 0.05);
    const own = opensDialog ? { ...head, press: () => showGroup(session, part) } : head;
    return [way === 'hub' ? box('card', [own]) : own];
  }

  const as = way === 'hub' ? 'link' : 'nav';
  const hasOwnSettings = part.children.some(
    (child) => !isCommand(child) && child.type !== 'group' && child.type !== 'list',
  );
  const items = present([
    hasOwnSettings &&
      pageLink(session, part, {
        as,
        icon: '',
        caption: habit('own page', ['General', 'Overview', `All ${part.caption.toLowerCase()}`]),
      }),
    part.children.flatMap((child) => {
      if (isCommand(child))
        return { ...command({ session, scope: SETTINGS, mode: 'instant' }, child), as };
      return child.type === 'group' || child.type === 'list'
        ? pageLink(session, child, { as, isOn: session.page === child.id })
        : [];
    }),
  ]);
  if (way === 'top' || way === 'corner') return [menu(session, `branch|${part.id}`, head, items)];
  if (way === 'hub' || has('branches stay open', 0.35)) {
    return [
      box(way === 'hub' ? 'card' : 'stack', [
        text(way === 'hub' ? 'heading' : 'muted', part.caption),
        box('folded', items),
      ]),
    ];
  }
  return fold(
    session,
    `branch ${part.id}`,
    { ...head, key: `branch|${part.id}`, as: 'fold' },
    items,
    isOn,
  );
}

/** @type {(session: Session, page: Part) => Widget[]} */
function pageOf(session, page) {
  if (session.decoy) return decoys.page(session.decoy);
  if (session.finding.query) return foundPage(session);
  const captions = page.id.split(' > ');
  const above = captions
    .slice(0, -1)
    .map((_, i) => session.store.part('', captions.slice(0, i + 1).join(' > ')));
  const trail =
    above.length > 0 &&
    has('breadcrumbs', 0.7) &&
    box(
      'toolbar',
      above.map((part) => pageLink(session, part, { icon: '' })),
    );
  if (page.type === 'list') return present([trail, listPage(session, page)]);
  return present([trail, text('title', page.caption), groupPage(session, page)]);
}

/**
 * It has the menu's own controls, and names a few records, as a dashboard does.
 * @type {(session: Session, entries: Widget[]) => Widget[]}
 */
function homePage(session, entries) {
  const { store, problem } = session;
  const own = problem.menu.children.filter((part) => part.type !== 'group' && part.type !== 'list');
  const lists = partsIn(problem.menu).filter(
    (part) => part.type === 'list' && has(`recent ${part.id}`, 0.4),
  );
  const recent = lists.map((list) => {
    const titles = store
      .scopesOf(list.kind)
      .slice(0, between('recent', 3, 6))
      .map((scope) => recordLink(session, scope));
    return box('card', [text('heading', `Recent: ${list.caption}`), titles]);
  });
  const counts = partsIn(problem.menu)
    .filter((part) => part.type === 'list' && has('home has counts', 0.25))
    .map((part) => {
      const caption = `${store.scopesOf(part.kind).length} ${part.caption}`;
      return box('card', [pageLink(session, part, { caption })]);
    });
  return present([
    text('title', habit('greeting', ['Welcome back', 'Good morning', 'Dashboard', problem.title])),
    box('grid', [entries, counts, recent]),
    composer(session, 0.15),
    own.length > 0 && groupPage(session, { ...problem.menu, children: own }),
  ]);
}
