// @ts-nocheck
// The page's side of whole-element actions. It finds where real input must go, or says why none
// can. Each function gives `refused`, a reason, or else what the worker needs to go on.

import { stringify } from './builtins.js';
import {
  attribute, disabledTest, isPassword, isReadOnly, isTextBox, optionNamed, tickOf,
} from './controls.js';
import { chooseOption, closeList, isDropDown } from './dropdown.js';
import { holds, reacher } from './reach.js';
import {
  above, createElement, dom, focused as focusedElement, heightOf, setProperty, widthOf, windowOf,
} from './runtime.js';
import { announceScrolls } from './scrolling.js';
import { lineOf, refOf, targetOf as listedTargetOf } from './snapshot.js';
import { markTampered } from './tampered.js';

const SET_WITHOUT_KEYS = /^(date|time|datetime-local|month|week|color|range)$/;
const EXAMPLES = {
  date: '2026-01-31',
  time: '14:30',
  'datetime-local': '2026-01-31T14:30',
  month: '2026-01',
  week: '2026-W05',
  color: '#ff8800',
  number: '12.5',
};
const MAX_LISTED = 20;

class Refusal {
  constructor(reason) {
    this.reason = reason;
  }
}

function refuse(reason) {
  throw new Refusal(reason);
}

function targetOf(ref) {
  const element = listedTargetOf(ref);
  if (!dom(element)?.isConnected || !windowOf(element)) refuse(`Element ${ref} is not on the page.`);
  return element;
}

const controlOf = (element) => (dom(element).localName === 'label' && element.control) || element;

function sketch(element) {
  const node = dom(element);
  const [ref, id] = [refOf(element), node.getAttribute('id')];
  const text = isPassword(element) ? '' : (node.innerText ?? '').replace(/\s+/g, ' ').trim();
  const about = `${node.localName}${id ? `#${id.slice(0, 40)}` : ''}${text && ` "${text.slice(0, 40)}"`}`;
  return (ref ? `element ${ref} (${about})` : about).toWellFormed();
}

/** Scrolls as little as it must, and gives what `reacher` finds then. */
function bringIntoView(element, line) {
  const reach = () => reacher([widthOf(window), heightOf(window)])(element, line);
  let found = reach();
  // A bar that stays in place may cover it at one scroll offset and not at another.
  for (const block of ['center', 'end', 'start']) {
    if (found.point) break;
    dom(element).scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    if (line) {
      const { top, bottom } = line.getBoundingClientRect();
      const win = windowOf(element);
      if (top < 0 || bottom > heightOf(win)) win.scrollBy({ top: top - heightOf(win) / 2, behavior: 'instant' });
    }
    found = reach();
  }
  announceScrolls();
  return found;
}

/** The point at which a click reaches the element. */
function aim(ref, element = targetOf(ref), mayBeDisabled = false) {
  if (!mayBeDisabled && disabledTest()(controlOf(element))) refuse(`Element ${ref} is disabled.`);
  closeList();
  const offsets = [];
  for (let each = element; each; each = above(each)) {
    offsets.push([dom(each), dom(each).scrollLeft, dom(each).scrollTop]);
  }
  const found = bringIntoView(element, lineOf(ref));
  if (found.point) return found.point;
  // A box that is drawn by its label is clicked there.
  for (const label of dom(element).labels ?? []) {
    const { point } = bringIntoView(label, null);
    if (point) return point;
  }
  for (const [node, left, top] of offsets) node.scrollTo({ left, top, behavior: 'instant' });
  announceScrolls();
  if (!found.cover) refuse(`Element ${ref} cannot be scrolled into view.`);
  return refuse(`Element ${ref} is covered by ${sketch(found.cover)}.`);
}

/** The value that a date, time, colour, range or number box would hold for a text. */
function valueFor(ref, box, text) {
  const two = (digits) => digits.padStart(2, '0');
  const hour = (digits, half) => two(`${(digits % 12) + (/p/i.test(half) ? 12 : 0)}`);
  const wanted = text
    .trim()
    .replace(/^(\d\d?)\/(\d\d?)\/(\d{4})/, (_, m, d, y) => `${y}-${two(m)}-${two(d)}`)
    .replace(/(\d\d?)((?::\d\d)+)\s?([ap])\.?m\.?$/i, (_, h, rest, half) => hour(h, half) + rest)
    .replace(/^\d:/, '0$&')
    .replace(/^(\d{4}-\d\d-\d\d),? /, '$1T');
  const probe = createElement('input');
  for (const name of ['type', 'min', 'max', 'step']) {
    if (box.hasAttribute(name)) probe.setAttribute(name, box.getAttribute(name));
  }
  probe.value = wanted;
  if (box.type === 'range') {
    if (wanted && Number(probe.value) === Number(wanted)) return probe.value;
    const [min, max, step] = [box.min || 0, box.max || 100, box.step || 1];
    refuse(`Element ${ref} takes a number from ${min} to ${max}, in steps of ${step}.`);
  }
  const isTaken = box.type === 'color' ? probe.value === wanted.toLowerCase() : probe.value || !wanted;
  return isTaken ? probe.value : refuse(`Element ${ref} takes a value like ${EXAMPLES[box.type]}.`);
}

/** Sets a value past any setter of the page's, so that a framework sees the next event as a change. */
function setValue(box, value) {
  setProperty(windowOf(box).HTMLInputElement.prototype, 'value', value, box);
}

/** The keys that give a box this value, in the browser's en-US layout. */
function keysFor(box, value) {
  const [year, month, day] = value.split('-');
  const [hours, minutes, seconds] = value.split(':');
  if (box.type === 'date' && value) return [...(month + day + year)];
  if (box.type === 'time' && value && !seconds) {
    return [...`${`${hours % 12 || 12}`.padStart(2, '0')}${minutes}${hours < 12 ? 'A' : 'P'}`];
  }
  if (box.type !== 'range' || box.step === 'any' || box.value === value) return [];
  // The last step is a real key's, so the page gets the browser's own events.
  const rises = Number(value) > Number(box.value);
  setValue(box, value);
  box[rises ? 'stepDown' : 'stepUp']();
  return [rises ? '<ArrowUp>' : '<ArrowDown>'];
}

function choose(ref, select, texts) {
  const all = [...select.options];
  const wanted = texts.map((text) => {
    const option = optionNamed(all, text, (each) => each.label);
    if (option?.matches(':disabled')) refuse(`The option "${option.label}" is disabled.`);
    return option ?? refuseOption(ref, text, all.map((each) => each.label));
  });
  if (wanted.length > 1 && !select.multiple) refuse(`Element ${ref} takes one option.`);
  aim(ref, select);
  const changed = select.multiple ? all.filter((each) => each.selected !== wanted.includes(each)) : wanted;
  changed.forEach(chooseOption);
  const labelsOf = (list) => [...list].map((each) => each.label).sort().join('\n');
  expect(select, labelsOf(wanted), () => labelsOf(select.selectedOptions));
  return {};
}

function refuseOption(ref, text, labels) {
  const some = labels.slice(0, MAX_LISTED).map((label) => `"${label.trim().slice(0, 60)}"`).join(', ');
  const more = labels.length > MAX_LISTED ? ` and ${labels.length - MAX_LISTED} more` : '';
  refuse(`Element ${ref} has no option "${text.slice(0, 60)}". It has ${some}${more}.`.toWellFormed());
}

let expected; // The control that the last action set, what it should hold, and how to read that.
const expect = (control, wanted, read) => void (expected = { control, wanted, read });

let filled, focusedBefore; // The box of the fill that is under way, and what had the focus.

function expectText(box, text) {
  const read = () => (dom(box).isContentEditable ? dom(box).innerText : box.value);
  // An editor's hidden box, or one of several that pass the focus on, keeps only part of a text.
  const isRelay = () => dom(box).offsetWidth < 3 || (box.maxLength === 1 && focusedElement() !== box);
  expect(box, text, () => (isRelay() ? text : (read() ?? text)));
}

const OPERATIONS = {
  click({ ref }) {
    const element = targetOf(ref);
    const select = dom(element).localName === 'option' && element.closest('select');
    if (!isDropDown(select || null)) return { point: aim(ref) };
    if (element.matches(':disabled')) refuse(`Element ${ref} is disabled.`);
    chooseOption(element);
    return {};
  },

  hover: ({ ref }) => ({ point: aim(ref, targetOf(ref), true) }),

  grab: ({ ref }) => ({ point: aim(ref) }),

  scrollTo({ ref }) {
    const element = targetOf(ref);
    dom(element).scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    const { visible } = bringIntoView(element, lineOf(ref));
    return visible ? {} : refuse(`Element ${ref} cannot be scrolled into view.`);
  },

  /** Where to let go of a drag. What is being dragged may cover the place. */
  dropAt({ ref }) {
    const element = targetOf(ref);
    const reach = () => reacher([widthOf(window), heightOf(window)])(element, lineOf(ref));
    const { point, visible } = reach().visible ? reach() : bringIntoView(element, lineOf(ref));
    if (!visible) refuse(`Element ${ref} cannot be scrolled into view.`);
    return { point: point ?? [(visible.left + visible.right) / 2, (visible.top + visible.bottom) / 2] };
  },

  focus({ ref }) {
    const element = controlOf(targetOf(ref));
    if (!holds(element, focusedElement())) {
      aim(ref);
      dom(element).focus({ preventScroll: true });
    }
    const takesKeys = holds(element, focusedElement()) || dom(element).localName === 'body';
    return takesKeys ? {} : refuse(`Element ${ref} does not take the keyboard. Click it instead.`);
  },

  check({ ref, wanted }) {
    const element = targetOf(ref);
    const owner = tickOf(element) === undefined && dom(element).closest('label, [aria-checked]');
    const tick = tickOf(owner || element);
    if (tick === undefined) refuse(`Element ${ref} is no checkbox, radio button or switch.`);
    const stateOf = (state) => (state === true ? 'ticked' : 'not ticked');
    expect(element, stateOf(wanted), () => stateOf(tickOf(owner || element)));
    if (tick === wanted) return {};
    const control = controlOf(owner || element);
    if (!wanted && (control.type === 'radio' || /radio/.test(attribute(control, 'role')))) {
      refuse(`Element ${ref} is a radio button. Check another one instead.`);
    }
    // A click takes a mixed box to ticked.
    return { point: aim(ref), clicks: tick === 'mixed' && !wanted ? 2 : 1 };
  },

  select({ ref, text }) {
    const element = controlOf(targetOf(ref));
    const select = dom(element).closest('select');
    if (select) {
      const texts = element.localName === 'option' && !text ? [element.label] : text.split('\n');
      return choose(ref, select, select.multiple && !texts[0] ? [] : texts);
    }
    // A list of the page's own making: its options are inside it, or in what it controls.
    const root = dom(dom(element).getRootNode());
    const ids = `${dom(element).getAttribute('aria-controls')} ${dom(element).getAttribute('aria-owns')}`;
    const shown = [element, ...ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? [])]
      .flatMap((list) => [...dom(list).querySelectorAll('[role=option], [role=menuitemradio]')])
      .filter((option) => dom(option).checkVisibility({ visibilityProperty: true }));
    if (!shown.length) {
      const opens = attribute(element, 'role') === 'combobox' || dom(element).hasAttribute('aria-haspopup');
      return opens ? { point: aim(ref), again: true } : refuse(`Element ${ref} is no list of options.`);
    }
    const labelOf = (option) => dom(option).innerText;
    const option = optionNamed(shown, text, labelOf) ?? refuseOption(ref, text, shown.map(labelOf));
    const label = labelOf(option);
    // A list of this kind shows its choice in its box, or marks the option.
    const holds = () => (isTextBox(element) ? element.value : dom(element).innerText) ?? '';
    const isChosen = () => option.matches('[aria-selected=true], [aria-checked=true]') || holds().includes(label.trim());
    expect(element, label, () => (isChosen() || !holds().trim() ? label : holds()));
    return { point: aim(ref, option) };
  },

  fill({ ref, text }) {
    let box = controlOf(targetOf(ref));
    if (dom(box).localName === 'select') return { isList: true };
    while (dom(box).isContentEditable && !isTextBox(box)) box = dom(box).parentElement;
    const isSet = dom(box).localName === 'input' && SET_WITHOUT_KEYS.test(box.type);
    if (!isSet && !isTextBox(box)) refuse(`Element ${ref} takes no text.`);
    if (isReadOnly(box)) refuse(`Element ${ref} is read-only.`);
    const value = isSet || box.type === 'number' ? valueFor(ref, box, text) : text;
    const point = aim(ref, box);
    [filled, focusedBefore] = [box, focusedElement()];
    expectText(box, value);
    // A line break in a box of one line would send its form.
    const lineBreak = dom(box).localName === 'input' ? ' ' : '\n';
    if (!isSet) return { point, text: value.replace(/\r\n?|\n/g, lineBreak) };
    box.blur(); // The focus then returns to the first part of a date.
    box.focus({ preventScroll: true });
    markTampered(box);
    return { keys: keysFor(box, value), value };
  },

  /** After the click of a fill. The page may have moved the focus to a box of its choice. */
  focusFilled() {
    const focused = focusedElement();
    if (!focused || focused === focusedBefore || !isTextBox(focused)) {
      dom(filled).focus({ preventScroll: true });
      if (focusedElement() !== filled) refuse('The box was clicked, but it does not take the focus.');
    }
    expectText(focusedElement(), expected.wanted);
    const box = dom(focusedElement());
    return { isEmpty: box.value === '' && !box.validity?.badInput };
  },

  /** What the control that was last set holds now. One that has left the page says nothing. */
  readBack() {
    const last = expected;
    expected = null;
    if (!last || !dom(last.control).isConnected) return {};
    const [wanted, holds] = [last.wanted, last.read()].map((text) => text.toWellFormed());
    return wanted === holds ? {} : { wanted, holds, isPassword: isPassword(last.control) };
  },

  /** Where a secret would go: into this element, or else into the one that has the focus. */
  describeBox({ ref }) {
    const box = ref === null ? focusedElement() : controlOf(targetOf(ref));
    const isText = Boolean(box) && isTextBox(box);
    const isSearch = isText && (box.type === 'search' || attribute(box, 'role') === 'searchbox');
    return { origin: location.origin, isPassword: isText && isPassword(box), takesSecrets: isText && !isSearch };
  },

  /** After the keys of a fill, for the values that keys could not give. */
  commit({ value }) {
    if (filled.value === value) return {};
    setValue(filled, value);
    const { Event } = windowOf(filled);
    filled.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    filled.dispatchEvent(new Event('change', { bubbles: true }));
    return {};
  },
};

export const operate = (name, request) => {
  try {
    return stringify(OPERATIONS[name](request));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return stringify({ refused: error.reason });
  }
};
