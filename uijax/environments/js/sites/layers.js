// @ts-nocheck
// What hides or covers a control, and the moves that reach it all the same.
//
// A move is { type, targets, text, to }, where any of the targets will do. A function that gives
// moves gives all that are right now, and none once its end holds.

import { intercept, resetters, Set, WeakMap } from '../runtime.js';
import { h, maybe, pick, sites } from './chance.js';
import { button, heading, part, standard } from './kits.js';
import { means, within } from './meanings.js';

let dialogs = []; // Each is { node, dismiss }, the topmost last.
let popups = []; // Each is { list, toggle, hide }, and lies in the one before it.
const openers = new WeakMap(); // For a part that can be hidden, what gives the element to click.
resetters.push(() => ([dialogs, popups] = [[], []]));

const click = (...targets) => [{ type: 'CLICK_ON', targets }];
const fill = (target, text) => [{ type: 'FILL', targets: [target], text }];
const enter = (target) => [{ type: 'PRESS_KEY', targets: [target], key: '<Enter>' }];
/** The first of these functions' results that has a move. */
const first = (...options) => options.reduce((found, option) => (found?.length ? found : option()), null) || [];

/** Closes the popups, from the innermost to the first that is to stay. */
function closePopup(stays = () => false) {
  while (popups.length && !stays(popups.at(-1))) popups.pop().hide();
}

intercept(window, 'click', ({ target }) => closePopup(({ list, toggle }) => list.contains(target) || toggle.contains(target)));

/** Hangs a list below its toggle. Gives the two as one node, `show` and `hide`. */
function anchored(toggle, list, opensOnClick = true) {
  const set = (isOpen) => {
    list.hidden = !isOpen;
    if (sites.look.hasAria) toggle.ariaExpanded = isOpen;
  };
  const hide = () => closePopup((outer) => outer.list.contains(toggle));
  const show = () => {
    hide();
    set(true);
    popups.push({ list, toggle, hide: () => set(false) });
  };
  set(false);
  toggle.addEventListener('click', () => (!list.hidden ? hide() : opensOnClick && show()));
  openers.set(list, () => toggle);
  return { node: h('div', { 'data-p': 'anchor' }, toggle, list), show, hide };
}

/** A menu of [caption, action] pairs. Its `items` are their elements. */
function menu(toggle, entries, role = 'menuitem') {
  const { hasAria, buttons } = sites.look;
  const items = entries.map(([caption, act]) => {
    const onclick = (event) => (event.preventDefault(), event.stopPropagation(), role === 'option' ? made.hide() : closePopup(), act());
    const isLink = role === 'menuitem' && buttons !== 'div';
    const item = h(isLink ? 'a' : 'div', { ...part('item'), href: isLink && '#', role: hasAria && role, onclick }, caption);
    return means(item, { kind: role === 'option' ? 'choice' : 'button', caption });
  });
  const list = h('ul', { ...part('menu'), role: hasAria && (role === 'option' ? 'listbox' : 'menu') }, items.map((item) => h('li', { role: hasAria && 'none' }, item)));
  const made = { ...anchored(toggle, list), list, items };
  return made;
}

/** Opens a modal dialog. `content` gets the function that closes it. */
function dialog(title, content, onDismiss) {
  closePopup();
  const close = () => {
    entry.node.remove();
    dialogs = dialogs.filter((each) => each !== entry);
  };
  const cross = standard('close', () => (close(), onDismiss?.()), { isSmall: true });
  const top = h('div', {}, heading(title), cross);
  const node = h('div', { 'data-p': 'backdrop' }, h('div', { ...part('dialog'), role: sites.look.hasAria && 'dialog' }, top, content(close)));
  within(node, { isInDialog: true });
  const entry = { node, close, dismiss: [cross, ...node.querySelectorAll('[data-dismiss]')] };
  dialogs.push(entry);
  document.body.append(node);
}

/** A button that closes its dialog and does no more, as the oracle may use it. */
function dismissal(key, close) {
  const made = standard(key, close);
  made.dataset.dismiss = 'yes';
  return made;
}

/**
 * Sections of which one shows at a time, as tabs, an accordion or details. Set `isNamed` where the
 * instruction says which to open. Otherwise the oracle looks in each in turn, as an agent must.
 */
function sections(titles, contents, style = pick(['tabs', 'tabs', 'accordion', 'details'])) {
  const { hasAria } = sites.look;
  const [seen, group] = [new Set(), { isNamed: false, style, onOpen: null }];
  const panels = contents.map((content) => h('div', { role: hasAria && style === 'tabs' && 'tabpanel' }, content));
  const show = (shown) =>
    panels.forEach((panel, i) => {
      panel.hidden = i !== shown;
      if (i === shown) seen.add(i);
      if (style === 'details') headers[i].parentElement.open = i === shown;
      else if (hasAria) headers[i][style === 'tabs' ? 'ariaSelected' : 'ariaExpanded'] = i === shown;
      headers[i].classList.toggle('active', i === shown);
    });
  const tag = { tabs: pick(['a', 'button', 'div']), accordion: pick(['h3', 'button', 'div']), details: 'summary' }[style];
  const headers = titles.map((title, i) => {
    const onclick = (event) => (event.preventDefault(), show(style === 'tabs' || panels[i].hidden ? i : -1), group.onOpen?.(i));
    const role = hasAria && { tabs: 'tab', accordion: 'button' }[style];
    return means(h(tag, { ...part(style === 'tabs' ? 'tab' : 'item'), href: tag === 'a' && '#', role, onclick }, title), { kind: 'link', caption: title });
  });
  const node =
    style === 'tabs'
      ? h('div', {}, h('div', { role: hasAria && 'tablist' }, headers), panels)
      : h('div', {}, headers.map((header, i) => h(style === 'details' ? 'details' : 'div', {}, header, panels[i])));
  panels.forEach((panel, i) =>
    openers.set(panel, () => headers[group.isNamed || seen.has(i) ? i : panels.findIndex((_, j) => !seen.has(j))]),
  );
  show(style === 'tabs' || maybe(0.3) ? 0 : -1);
  return Object.assign(group, { node, headers, panels });
}

/** A part that a toggle shows and hides in place. */
function folded(toggle, content, isOpen = false) {
  const set = (isOpen) => {
    content.hidden = !isOpen;
    if (sites.look.hasAria) toggle.ariaExpanded = isOpen;
  };
  set(isOpen);
  toggle.addEventListener('click', () => set(content.hidden));
  openers.set(content, () => toggle);
  return [toggle, content];
}

/** A part that a toggle shows `folded`, in a `popover` or in a `dialog`. Gives the node and `close`. */
function tucked(style, toggle, title, content) {
  if (style === 'folded') return { node: h('div', {}, folded(toggle, content)), close: () => content.hidden || toggle.click() };
  if (style === 'popover') {
    const { node, hide } = anchored(toggle, h('div', part('popover', 'popover'), content));
    return { node, close: hide };
  }
  openers.set(content, () => toggle);
  toggle.addEventListener('click', () => dialog(title, () => content));
  return { node: toggle, close: () => dialogs.find(({ node }) => node.contains(content))?.close() };
}

/** Two parts of a form, of which the second comes after a click on a button. */
function steps(early, late) {
  const turn = (isLate) => () => ([one.hidden, other.hidden] = [isLate, !isLate]);
  const [on, back] = [button(pick(['Next', 'Continue', 'Next step', 'Proceed']), turn(true), { isPrimary: true }), button(pick(['Back', 'Previous']), turn(false))];
  const [one, other] = [h('div', {}, early, on), h('div', { hidden: true }, back, late)];
  behind(back, one);
  behind(on, other);
  return [one, other];
}

/** Notes that a click on `opener` puts this content on the page. */
const behind = (opener, content) => openers.set(content, () => opener);

/** A notice about cookies or an offer. Half of them block the page. */
function notice() {
  const text = pick(['We use cookies to improve this site.', 'Subscribe and get 10% off.', 'Your privacy matters to us.', 'See what is new in this version.']);
  if (maybe()) return void dialog(pick(['Cookies', 'Welcome', 'Before you go on']), (close) => [h('p', {}, text), dismissal('accept', close), maybe() && button('Learn more')]);
  const bar = h('div', part('banner', 'cookie-notice'), text, standard('accept', () => bar.remove()));
  document.body.append(bar);
}

function overlaps(a, b) {
  const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
  return p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom;
}

/** The move itself, or else the one that must come first so that its target can be reached. */
function reaching(move, passed = new Set()) {
  const [target] = move.targets;
  if (!target || passed.has(target)) return move; // Two parts that are both gone may open each other.
  passed.add(target);
  let hidden = null;
  for (let each = target; each; each = each.parentElement) if ((each.hidden || !each.isConnected) && openers.has(each)) hidden = each;
  if (hidden) return reaching(click(openers.get(hidden)())[0], passed);
  const top = dialogs.at(-1);
  if (top && !top.node.contains(target)) return reaching(click(...top.dismiss)[0], passed);
  const over = popups.findLast(({ list, toggle }) => list.isConnected && !list.contains(target) && toggle !== target && overlaps(list, target));
  return over ? click(over.toggle)[0] : move;
}

/** Those of the moves that can be made now, or else what leads to the first of them. */
export const reachable = (moves) => {
  const reached = moves.map((move) => reaching(move));
  const direct = moves.filter((move, i) => reached[i] === move);
  return direct.length ? direct : reached.slice(0, 1);
};

export const closeLayers = () => {
  closePopup();
  for (const { node } of dialogs.splice(0)) node.remove();
};

export { click, fill, enter, first, anchored, menu, dialog, dismissal, sections, folded, tucked, steps, behind, notice };
