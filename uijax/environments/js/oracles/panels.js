// @ts-nocheck
// Sections, tabs, trees and menus, which hide the target until they are opened.

import { all, click, goals, hover, isShown, key, one, textOf, withText } from '../moves.js';
import { define, defineForm } from '../oracle.js';
import { focused, Set } from '../runtime.js';

const OPEN_HEADER =
  'ui-accordion-header ui-corner-top ui-state-default ui-accordion-icons ' +
  'ui-accordion-header-active ui-state-active ui-state-focus';

defineForm('click-collapsible click-collapsible-nodelay', () => {
  const header = one('h3');
  const open = header.ariaExpanded === 'true';
  // The order of the classes depends on how it was opened.
  const classes = open ? header.className : OPEN_HEADER;
  return { goals: [goals.clicked(header, open, { classes })], submit: one('#subbtn') };
});

// Opens the panels in order until the link has been seen.
defineForm(
  `click-collapsible-2 click-collapsible-2-nodelay
  click-tab-2 click-tab-2-easy click-tab-2-medium click-tab-2-hard`,
  ({ fields, memory }) => {
    const headers = all('#area [aria-controls]');
    const panelOf = (header) => one(`#${header.getAttribute('aria-controls')}`);
    const seen = (memory.seen ??= new Set());
    for (const header of headers) if (isShown(panelOf(header))) seen.add(header);

    const links = all('.alink').filter((link) => textOf(link) === fields.target);
    const submit = links.find(isShown);
    if (submit) return { submit };
    const holdsLink = (header) => links.some((link) => panelOf(header).contains(link));
    const next = [...seen].find(holdsLink) ?? headers.find((header) => !seen.has(header));
    return { goals: next ? [goals.clicked(next.querySelector('a') ?? next, false)] : [] };
  },
);

// Folders inside folders are always empty.
defineForm('navigate-tree', ({ fields }) => {
  const submit = all('#tree span').find((name) => isShown(name) && textOf(name) === fields.target);
  const closed = submit ? [] : all('#tree > .expandable > span');
  return { goals: closed.map((folder) => goals.clicked(folder, false)), submit };
});

// The slice, because an element click on the label's text does not bubble to its handler.
defineForm(
  'click-pie click-pie-nodelay',
  ({ fields, calls }) => {
    const { spreader, navItems, currentPercent, maxPercent } = calls.createItems.result.items;
    return {
      goals: [goals.clicked(spreader.spreaderPath.node, currentPercent === maxPercent)],
      submit: navItems.find((item) => item.title === fields.target).navSlice.node,
    };
  },
  { watch: ['createItems'] },
);

/** Hovers down a path of menu items and clicks the last. A click on another would choose it. */
function walkMenu(path) {
  const item = path.findLast(isShown);
  const last = item === path.at(-1);
  const active = item.matches('.ui-state-active');
  // An item only reacts when the pointer enters it.
  if (item.matches(':hover') && !(last && active)) return hover('#query');
  return last ? click(item) : hover(item);
}

/** Chooses an item of an open submenu that hangs below the screen. */
function chooseByKeys(item) {
  if (focused() !== one('#menu')) return key('<Tab>');
  if (item.matches('.ui-state-active')) return key('<Enter>');
  return key(item.closest('ul').querySelector('.ui-state-active') ? '<ArrowDown>' : '<ArrowRight>');
}

define('click-menu', ({ fields }) => {
  const path = fields.target.split('>').map((name) => withText('#menu div', name));
  return walkMenu(path) ?? chooseByKeys(path.at(-1));
});

define('click-menu-2', ({ fields }) => {
  if (!isShown('#menu')) return click('#open-menu');
  const icon = one('#query .ui-icon')?.classList[1] ?? PROBLEM_SET[fields.target.split('"')[1]];
  const item = one(`#menu .${icon}`).parentElement;
  return walkMenu(item.matches('#menu ul *') ? [withText('#menu div', 'Playback'), item] : [item]);
});
