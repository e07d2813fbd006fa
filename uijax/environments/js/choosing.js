// Chooses an option of a list of the page's own making.
//
// The list may have to be opened first. Its option may appear only once its name has been typed into
// a search box, or once the list has been scrolled far enough.

import { aim, reach, refuse, surfaceOf, wrappersOf } from './aiming.js';
import { allIn, isRendered } from './boxes.js';
import {
  attribute,
  disabledTest,
  isReadOnly,
  isTextBox,
  isUnseen,
  optionNamed,
  shownText,
} from './controls.js';
import { options } from './options.js';
import { holds } from './reach.js';
import { expect } from './read_back.js';
import { documentOf, dom, focused, getComputedStyle, Set } from './runtime.js';
import { wheel } from './scrolling.js';

/** @import { Plan } from './plans.js' */

const OPENER = '[role=combobox], [aria-haspopup]:not([aria-haspopup=false]), [aria-autocomplete]';
const CHOOSER = '[role=combobox], [aria-haspopup=listbox], [aria-autocomplete]';
const OPTION = '[role=option], [role=menuitemradio], [role=menuitemcheckbox], [role=treeitem]';
const LIST = '[role=listbox], [role=menu], [role=tree], ul';
const COMMAND = 'a[href]:not([href="#"]), button, [role=button], [role=menuitem]';
const CONTROL = 'input:not([type=hidden]), textarea, select, [role=combobox]';
const MAX_WRAPPERS = 4; // Between a part of a list's box and the whole of it.
const MAX_PAGES = 200; // Of a list that is scrolled through.
const MAX_WAITS = 3; // For options that are slow to arrive.
const MAX_LISTED = 20;

/** @type {(text: string) => string} */
const loose = (text) => text.replace(/\s+/g, ' ').trim().toLowerCase();
/** @type {(element: Element) => boolean} */
const isDrawn = (element) => isRendered(element) && dom(element).offsetWidth > 0;
/** @type {(box: Element | null) => boolean} */
const takesText = (box) => Boolean(box) && isTextBox(box) && !isReadOnly(box);

/**
 * @param {number} ref
 * @param {string} text
 * @param {string[]} labels
 * @returns {never}
 */
export function refuseOption(ref, text, labels) {
  const some = labels.slice(0, MAX_LISTED).map((label) => `"${label.trim().slice(0, 60)}"`);
  const more = labels.length > MAX_LISTED ? ` and ${labels.length - MAX_LISTED} more` : '';
  refuse(`Element ${ref} has no option "${text.slice(0, 60)}". It has ${some.join(', ')}${more}.`);
}

/**
 * The one element in another that opens a list. One may lie in another, and then the outer counts.
 * @param {Element} element
 */
function openerIn(element) {
  const all = allIn(element).filter((each) => dom(each).matches(OPENER) && isRendered(each));
  return all.every((each) => holds(all[0], each)) ? all[0] : undefined;
}

/**
 * The control that a library shows in the place of a `select` that it has hidden.
 * @param {HTMLSelectElement} select
 * @returns {HTMLElement | undefined}
 */
export function standInFor(select) {
  if (!options.usersPage || (isRendered(select) && !isUnseen(select))) return undefined;
  if (isRendered(select) && reach(select).point) return undefined; // It lies over its picture.
  const next = select.nextElementSibling;
  return dom(select.parentElement)?.closest(OPENER) ?? (next ? openerIn(next) : undefined);
}

/**
 * The element that opens the list of which this one is a part.
 * @param {HTMLElement} element
 * @returns {HTMLElement | undefined}
 */
export function openerOf(element) {
  if (dom(element).matches(OPENER)) return element;
  if (!options.usersPage) return undefined;
  const near = dom(element).closest(OPENER) ?? openerIn(element);
  if (near) return near;
  // A box that makes its own suggestions turns the browser's off.
  if (isTextBox(element)) return attribute(element, 'autocomplete') === 'off' ? element : undefined;
  for (const wrapper of wrappersOf(element).slice(0, 2)) {
    const opener = openerIn(wrapper);
    const isOver = opener && dom(wrapper).offsetHeight < 2 * dom(element).offsetHeight + 20;
    if (isOver) return opener;
  }
  return undefined;
}

/**
 * The options that a list shows. Where they have no role, each of its rows of text may be one.
 * A command is never one, as the guard must see the click that gives it.
 * @param {Element} list
 * @param {boolean} takesRows
 * @returns {HTMLElement[]}
 */
function optionsIn(list, takesRows) {
  const all = allIn(list).filter((each) => each !== list && isDrawn(each));
  const marked = all.filter((each) => dom(each).matches(OPTION));
  if (marked.length || !takesRows) return marked;
  const isRow = (/** @type {Element} */ each) =>
    shownText(each).trim() !== '' && !getComputedStyle(each).display.startsWith('inline');
  const rows = all.filter((each) => isRow(each) && ![...dom(each).children].some(isRow));
  return rows.filter((row) => !dom(row).closest(COMMAND) && !dom(row).querySelector(COMMAND));
}

/** One search for an option, in the list of one control. */
class Search {
  /**
   * @param {number} ref
   * @param {HTMLElement} element
   * @param {string} text
   */
  constructor(ref, element, text) {
    this.ref = ref;
    this.text = text;
    this.opener = openerOf(element);
    this.control = dom(element).querySelector(OPTION) ? element : (this.opener ?? element);
    const isOpen = this.opener && attribute(this.opener, 'aria-expanded') === 'true';
    const unrelated = this.allLists().filter((list) => !(isOpen && dom(list).role === 'listbox'));
    this.unrelated = new Set(unrelated);
    this.focusedBefore = focused();
    /** @type {Set<string>} The labels of all the options that have been shown. */
    this.seen = new Set();
  }

  /** @returns {HTMLElement[]} */
  allLists() {
    const page = dom(documentOf(this.control));
    const roots = [...new Set([dom(this.control).getRootNode(), documentOf(this.control)])];
    const parents = [...page.querySelectorAll(OPTION)].map((each) => dom(each).parentElement);
    const lists = roots.flatMap((root) => [...dom(root).querySelectorAll(LIST)]);
    return [...new Set([...lists, ...parents])].filter(
      (each) => dom(each)?.childElementCount && isDrawn(each) && dom(each).offsetHeight > 0,
    );
  }

  /**
   * The lists that the control names as its own, or else holds, or else has brought up.
   * @returns {HTMLElement[]}
   */
  lists() {
    const named = allIn(this.control).flatMap((each) => {
      const ids = ['aria-controls', 'aria-owns'].map((name) => dom(each).getAttribute(name) ?? '');
      const root = dom(dom(each).getRootNode());
      return ids
        .flatMap((some) => some.split(/\s+/))
        .flatMap((id) => root.getElementById(id) ?? []);
    });
    // A list that draws only some rows may keep a copy without any size for screen readers.
    const drawn = named.filter(isRendered).map((each) => {
      const isCopy = dom(each).offsetWidth === 0 && dom(each).querySelector(OPTION);
      return isCopy ? dom(each).parentElement : each;
    });
    const inside = [...dom(this.control).querySelectorAll(OPTION)].some(isDrawn);
    if (inside) return [this.control];
    if (drawn.length || !this.opener) return drawn;
    return this.allLists().filter((list) => !this.unrelated.has(list));
  }

  shown() {
    const isMenu = !isTextBox(this.control) && !dom(this.opener)?.matches(CHOOSER);
    const takesRows = Boolean(options.usersPage) && !isMenu;
    return [...new Set(this.lists().flatMap((list) => optionsIn(list, takesRows)))];
  }

  /**
   * The option that is named, if it is shown.
   * @returns {HTMLElement | undefined}
   */
  named() {
    const shown = this.shown();
    for (const option of shown) this.seen.add(shownText(option).trim());
    const isDisabled = disabledTest();
    const ranked = [...shown.filter((each) => !isDisabled(each)), ...shown.filter(isDisabled)];
    return optionNamed(ranked, this.text, shownText);
  }

  /** The only option that is the text with an aside, such as `Norway (+47)` for `Norway`. */
  nearlyNamed() {
    const isNear = (/** @type {string} */ label) =>
      loose(label.split(/\n|, | \(| [-–—|·] /)[0]) === loose(this.text);
    if ([...this.seen].filter(isNear).length !== 1) return undefined;
    return this.shown().find((option) => isNear(shownText(option).trim()));
  }

  /** The box that narrows the list, if there is one. */
  searchBox() {
    const around = this.lists().map((list) => dom(list).parentElement ?? list);
    const isPopUp = (/** @type {Element} */ each) => !holds(each, this.control);
    const near = [this.control, ...around.filter(isPopUp)].flatMap(allIn);
    const boxes = near.filter((each) => takesText(each) && isRendered(each));
    const active = focused();
    const wasBroughtUp = this.opener && takesText(active) && active !== this.focusedBefore;
    return boxes.includes(active) || wasBroughtUp ? active : boxes[0];
  }

  /** The element that scrolls the options, with the wheel's place over it. */
  scroller() {
    const option = this.shown().at(-1);
    const overflows = (/** @type {HTMLElement} */ each) =>
      dom(each).scrollHeight > dom(each).clientHeight + 1 &&
      getComputedStyle(each).overflowY !== 'visible';
    const element = option && wrappersOf(option).find(overflows);
    const isPage = element && element !== this.control && holds(element, this.control);
    if (!element || (isPage && dom(element).childElementCount > 1)) return undefined;
    const { point } = reach(element);
    return point && { node: dom(element), point };
  }

  /**
   * Turns the wheel over the list from its top to its end, where more may load.
   * @returns {Plan<HTMLElement | undefined>}
   */
  *scroll() {
    for (let page = 0; page < MAX_PAGES; page++) {
      const { node, point } = this.scroller() ?? {};
      if (!point) break;
      const [top, count] = [node.scrollTop, this.seen.size];
      const room = node.scrollHeight - node.clientHeight - top;
      // All the rows that are in the DOM have been read, whether or not they are in view.
      const last = dom(this.shown().at(-1)).getBoundingClientRect();
      const read = Math.max(last.top - node.getBoundingClientRect().top, node.clientHeight * 0.8);
      if (page === 0 && top > 0) wheel(...point, -top);
      else if (room >= 1) wheel(...point, Math.min(read, room));
      yield { waits: true };
      const option = this.named();
      if (option) return option;
      if (node.scrollTop === top && this.seen.size === count) break;
    }
    return undefined;
  }

  /**
   * Waits while the list shows nothing that fits what was typed.
   * @param {string} query
   * @returns {Plan}
   */
  *awaitOptions(query) {
    const fits = (/** @type {Element} */ option) => loose(shownText(option)).includes(loose(query));
    for (let waits = 0; waits < MAX_WAITS && !this.shown().some(fits); waits++) {
      yield { waits: true };
    }
  }

  /**
   * Types the name, and then only its first word, as a server may search just a part of each label.
   * @param {HTMLElement} box
   * @returns {Plan<HTMLElement | undefined>}
   */
  *type(box) {
    const held = () => dom(box).value ?? shownText(box);
    const before = held();
    if (focused() !== box) yield { point: aim(this.ref, box), waits: true };
    if (!takesText(focused())) return undefined;
    const whole = this.text.replace(/\s+/g, ' ').trim();
    for (const query of new Set([whole, /[\p{L}\p{N}]+/u.exec(whole)?.[0] ?? whole])) {
      yield { selectsAll: held() !== '', text: query };
      yield* this.awaitOptions(query);
      yield { waits: true };
      const option = this.named() ?? (yield* this.scroll()) ?? this.nearlyNamed();
      if (option) return option;
    }
    if (focused() === box && held() !== '') {
      yield { selectsAll: true, keys: before ? [] : ['<Backspace>'], text: before, waits: true };
    }
    return this.named();
  }

  /** @returns {Plan<HTMLElement | undefined>} */
  *find() {
    // A closed list may mark the choice in its box as an option.
    const isClosed = this.opener && attribute(this.opener, 'aria-expanded') === 'false';
    if (this.shown().every((option) => isClosed && holds(this.opener, option))) {
      if (!this.opener) refuse(`Element ${this.ref} is no list of options.`);
      yield { point: aim(this.ref, this.opener), waits: true };
      if (options.usersPage && !this.searchBox()) yield* this.awaitOptions('');
    }
    const option = this.named();
    if (option || !options.usersPage) return option;
    const box = this.searchBox();
    return box ? yield* this.type(box) : ((yield* this.scroll()) ?? this.nearlyNamed());
  }

  /** The lines of text in the control's box, which shows the choice. */
  display() {
    const control = this.opener ?? this.control;
    let whole = isTextBox(control) ? (surfaceOf(control) ?? control) : control;
    if (dom(whole).querySelectorAll(CONTROL).length > 1) whole = control;
    for (const wrapper of isTextBox(control) ? wrappersOf(whole).slice(0, MAX_WRAPPERS) : []) {
      const isOwn = dom(wrapper).querySelectorAll(CONTROL).length === 1;
      if (!isOwn || dom(wrapper).offsetHeight > 4 * dom(control).offsetHeight + 40) break;
      whole = wrapper;
    }
    const lists = this.lists();
    const texts = allIn(whole).flatMap((each) => {
      const isInList = dom(each).closest(OPTION) || lists.some((list) => holds(list, each));
      if (isTextBox(each)) return dom(each).value ?? '';
      if (isInList || !isRendered(each) || isUnseen(each)) return [];
      return [...dom(each).childNodes].map((node) => (node.nodeName === '#text' ? node.data : ''));
    });
    return texts.map((text) => text.trim()).filter(Boolean);
  }
}

/**
 * Chooses each of the options in turn.
 * @param {number} ref
 * @param {HTMLElement} element
 * @param {string[]} texts
 * @returns {Plan}
 */
function* chooseFromList(ref, element, texts) {
  for (const [i, text] of texts.entries()) {
    if (i > 0) yield { waits: true };
    const search = new Search(ref, element, text);
    const before = search.display();
    const option = yield* search.find();
    expect(search.control, text, () => text);
    // A list of several choices may no longer offer one that has been made.
    if (!option && before.some((line) => loose(line) === loose(text))) continue;
    if (!option && !search.seen.size) {
      refuse(`Element ${ref} was clicked, but it shows no options.`);
    }
    if (!option) refuseOption(ref, text, [...search.seen]);
    const label = shownText(option).trim();
    if (disabledTest()(option)) refuse(`The option "${label.slice(0, 60)}" is disabled.`);

    const isMarked = () => dom(option).matches('[aria-selected=true], [aria-checked=true]');
    const isShown = () => loose(search.display().join(' ')).includes(loose(label));
    const isToggle = dom(option).closest('[aria-multiselectable=true], [role=menuitemcheckbox]');
    expect(search.control, label, () => {
      const lines = search.display();
      if (isShown() || !lines.length || (dom(option).isConnected && isMarked())) return label;
      // The box may show a choice in other words, such as `+47` or `2 selected`.
      const isAsBefore = lines.every((line) => before.includes(line));
      const isOther = isAsBefore || lines.some((line) => search.seen.has(line));
      const isPart = lines.some((line) => line.length > 1 && label.includes(line));
      return isOther && !isPart ? lines.join(' ') : label;
    });
    if (!(isToggle && isMarked())) yield { point: aim(ref, option) };
  }
}

export { chooseFromList };
