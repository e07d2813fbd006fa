// @ts-nocheck
// The page's side of whole-element actions. It finds where real input must go, or says why none
// can. Each function gives `refused`, a reason, or else what the worker needs to go on.

import { aim, bringIntoView, controlOf, find, reach, Refusal, refuse, targetOf } from './aiming.js';
import { numberFor } from './amounts.js';
import { boxFor, isStepped } from './boxes.js';
import { stringify } from './builtins.js';
import { chooseFromList, openerOf, refuseOption, standInFor } from './choosing.js';
import {
  attribute, disabledTest, isHiddenBox, isPassword, isReadOnly, isTextBox, isTickBox, optionNamed,
  tickOf,
} from './controls.js';
import { chooseOption, isDropDown } from './dropdown.js';
import { fillEditor, insertion, isEditor } from './editors.js';
import { revealerOf } from './hover.js';
import { options } from './options.js';
import { begin, nextStep } from './plans.js';
import { holds } from './reach.js';
import { expect, readBack } from './read_back.js';
import { createElement, dom, focused as focusedElement } from './runtime.js';
import { commitValue, isForValueText, setValue, slideTo } from './sliders.js';
import { lineOf, refOf } from './snapshot.js';
import { fillRow, partsFor, passedFrom, typeAlongRow } from './split_boxes.js';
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

/** A text such as `$75,000` as the number that a slider or a number box takes, if it is one. */
function numeralFor(ref, box, text) {
  if (!options.usersPage || /^\s*-?[\d.]+(e-?\d+)?\s*$/i.test(text)) return text;
  const max = box.max || box.ariaValueMax || (box.type === 'range' ? 100 : Infinity);
  return `${numberFor(ref, box, text, Number(max)) ?? text}`;
}

/** The value that a date, time, colour, range or number box would hold for a text. */
function valueFor(ref, box, text) {
  const two = (digits) => digits.padStart(2, '0');
  const hour = (digits, half) => two(`${(digits % 12) + (/p/i.test(half) ? 12 : 0)}`);
  const isNumeric = box.type === 'number' || box.type === 'range';
  const wanted = (isNumeric ? numeralFor(ref, box, text) : text)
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
  if (options.usersPage && isNumeric && (probe.validity.rangeUnderflow || probe.validity.rangeOverflow)) {
    const bounds = [box.min && `at least ${box.min}`, box.max && `at most ${box.max}`];
    refuse(`Element ${ref} takes a number that is ${bounds.filter(Boolean).join(' and ')}.`);
  }
  const isTaken = box.type === 'color' ? probe.value === wanted.toLowerCase() : probe.value || !wanted;
  return isTaken ? probe.value : refuse(`Element ${ref} takes a value like ${EXAMPLES[box.type]}.`);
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
    const named = (some) => optionNamed(some, text, (each) => each.label);
    const twins = all.filter((each) => each.label === named(all)?.label);
    const option = named(twins.filter((each) => !each.matches(':disabled'))) ?? named(all);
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

let filled, focusedBefore; // The box of the fill that is under way, and what had the focus.

let filledRef, filledText, isInferred; // What that fill named, and whether its box is only a guess.

function expectText(box, text) {
  const read = () => (dom(box).isContentEditable ? dom(box).innerText : box.value);
  // A hidden box, or one of several that pass the focus on, keeps only part of a text.
  const joined = () => passedFrom(box).map((each) => each.value).join('');
  const isRelay = () => dom(box).offsetWidth < 3 || (dom(box).localName === 'input' && joined() === text);
  expect(box, text, () => (read() === text || isRelay() ? text : (read() ?? text)));
}

/** Where to click to tick a box. If all of its label is a link, the box is clicked without a pointer. */
function tickAt(ref, element, control) {
  const { point, isAvoided } = find(ref, element);
  if (!isAvoided || !(isTickBox(control) || tickOf(control) !== undefined)) return { point };
  dom(control).click();
  return {};
}

const OPERATIONS = {
  click({ ref }) {
    const element = targetOf(ref);
    const select = dom(element).localName === 'option' && element.closest('select');
    if (!isDropDown(select || null)) return tickAt(ref, element, controlOf(dom(element).closest('label') ?? element));
    if (element.matches(':disabled') || select.matches(':disabled')) refuse(`Element ${ref} is disabled.`);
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
    const found = reach(element, lineOf(ref));
    const { point, visible } = found.visible ? found : bringIntoView(element, lineOf(ref));
    if (!visible) refuse(`Element ${ref} cannot be scrolled into view.`);
    return { point: point ?? [(visible.left + visible.right) / 2, (visible.top + visible.bottom) / 2] };
  },

  focus({ ref }) {
    const named = controlOf(targetOf(ref));
    const box = options.usersPage && dom(named).tabIndex < 0 && boxFor(named);
    const element = box && isEditor(box) ? box : named;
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
    const isOnLink = options.usersPage && owner && holds(owner, dom(element).closest('a, button'));
    return { ...tickAt(ref, isOnLink ? owner : element, control), clicks: tick === 'mixed' && !wanted ? 2 : 1 };
  },

  select({ ref, text }) {
    const element = controlOf(targetOf(ref));
    const select = dom(element).closest('select');
    const standIn = select && standInFor(select);
    if (select && !standIn) {
      const texts = element.localName === 'option' && !text ? [element.label] : text.split('\n');
      return choose(ref, select, select.multiple && !texts[0] ? [] : texts);
    }
    if (select && disabledTest()(select)) refuse(`Element ${ref} is disabled.`);
    const labelFor = (value) => [...(select?.options ?? [])].find((each) => each.value === value)?.label;
    const texts = text.split('\n').map((each) => labelFor(each) || each);
    // An option's label may have several lines itself.
    const isOneLabel = [...dom(element).querySelectorAll('[role=option]')].some((each) => each.innerText === text);
    return begin(chooseFromList(ref, standIn || element, isOneLabel ? [text] : texts));
  },

  fill({ ref, text }) {
    const named = controlOf(targetOf(ref));
    const box = boxFor(targetOf(ref));
    if (dom(box).localName === 'select') return { isList: true };
    if (options.usersPage && (isStepped(box) || isForValueText(box, text))) {
      if (isReadOnly(box)) refuse(`Element ${ref} is read-only.`);
      return begin(slideTo(ref, box, text));
    }
    const isList = options.usersPage && attribute(openerOf(named) ?? named, 'role') === 'combobox';
    const isOwnBox = box === named && isTextBox(box) && !isReadOnly(box);
    if (isList && !isOwnBox && (box === named || isReadOnly(box))) return { isList: true };
    const isSet = dom(box).localName === 'input' && SET_WITHOUT_KEYS.test(box.type);
    if (!isSet && !isTextBox(box)) refuse(`Element ${ref} takes no text.`);
    if (isReadOnly(box)) refuse(`Element ${ref} is read-only.`);
    const spelt = attribute(box, 'role') === 'spinbutton' && box.type !== 'number' ? numeralFor(ref, box, text) : text;
    const value = isSet || box.type === 'number' ? valueFor(ref, box, text) : spelt;
    const point = aim(ref, box);
    [filled, focusedBefore] = [box, focusedElement()];
    [filledRef, filledText, isInferred] = [ref, value, box !== named && isHiddenBox(box)];
    expectText(box, value);
    // A line break in a box of one line would send its form.
    const lineBreak = dom(box).localName === 'input' ? ' ' : '\n';
    if (!isSet) return { point, text: value.replace(/\r\n?|\n/g, lineBreak) };
    box.blur(); // The focus then returns to the first part of a date.
    box.focus({ preventScroll: true });
    markTampered(box);
    return { keys: keysFor(box, value), value };
  },

  /**
   * After the click of a fill. The page may have moved the focus to a box of its choice.
   * Gives the first step for an editor or a row of boxes, and otherwise the worker types the text.
   */
  focusFilled({ text, hasWaited }) {
    const focused = focusedElement();
    if (!focused || focused === focusedBefore || !isTextBox(focused)) {
      if (isInferred && focused !== filled) {
        return hasWaited ? refuse(`Element ${filledRef} was clicked, but it takes no text.`) : { isLate: true };
      }
      dom(filled).focus({ preventScroll: true });
      if (focusedElement() !== filled) refuse('The box was clicked, but it does not take the focus.');
    }
    filled = focusedElement();
    expectText(filled, filledText);
    if (options.usersPage && isEditor(filled)) return begin(fillEditor(filledRef, filled, text));
    const parts = options.usersPage && partsFor(filled, text);
    if (parts) return begin(fillRow(filled, text, parts));
    const box = dom(filled);
    return { isEmpty: box.value === '' && !box.validity?.badInput };
  },

  /** What the box of a fill has made of the keys, and whether they may be typed in another way. */
  readFilled() {
    const isStill = focusedElement() === filled && !isPassword(filled);
    const hint = `${filled.placeholder} ${filled.getAttribute('aria-placeholder') ?? ''}`;
    const [holds, hasLines] = [filled.value.toWellFormed(), filled.localName === 'textarea'];
    return { holds, hasLines, hint: hint.toWellFormed(), mayRetry: isStill && !filled.matches('[role=combobox]') };
  },

  /** The box holds the text of the fill behind a prefix of its own. */
  acceptFilled: () => expectText(filled, filled.value) ?? {},

  /** Text for the box that has the focus. Unless it gives a step, the worker types the text. */
  keyboard({ text, isWhole }) {
    if (isWhole) return begin(insertion(text));
    const box = focusedElement();
    const parts = box && /^[^\p{Cc}]*$/u.test(text) && partsFor(box, text);
    return parts ? begin(typeAlongRow(box, text)) : {};
  },

  nextStep,

  readBack,

  /** Where a secret would go: into this element, or else into the one that has the focus. */
  describeBox({ ref }) {
    const box = ref === null ? focusedElement() : boxFor(targetOf(ref));
    const isText = Boolean(box) && isTextBox(box);
    const isSearch = isText && (box.type === 'search' || attribute(box, 'role') === 'searchbox');
    return { origin: location.origin, isPassword: isText && isPassword(box), takesSecrets: isText && !isSearch };
  },

  /** After the keys of a fill, for the values that keys could not give. */
  commit({ value }) {
    commitValue(filled, value);
    return {};
  },
};

/** Where the pointer must go first, if the element shows only while it is over another. */
function reveal({ ref, mayReveal }) {
  if (!mayReveal || !options.usersPage) return null;
  const element = targetOf(ref);
  const revealer = revealerOf(element);
  // Lines of loose text are numbered anew as more of the page shows.
  return revealer && { point: aim(ref, revealer, true), revealed: refOf(element) || ref };
}

export const operate = (name, request) => {
  try {
    return stringify(reveal(request) ?? OPERATIONS[name](request));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return stringify({ refused: error.reason });
  }
};
