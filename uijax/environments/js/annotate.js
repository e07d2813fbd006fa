// @ts-nocheck
// Adds the later members of `Element` to a snapshot's rows. A user's page gets its states and its
// true centre, and any page gets roles and names where they are asked for.

import {
  attribute, disabledTest, hiddenBoxOf, isPassword, isReadOnly, isTextBox, tickOf,
} from './controls.js';
import { isDropDown, listedOptions } from './dropdown.js';
import { hooks } from './hooks.js';
import { clickTargets } from './input.js';
import { listeningTest } from './listeners.js';
import { options } from './options.js';
import { reacher } from './reach.js';
import {
  above as elementAbove, documentOf, dom, getComputedStyle, mapBox, placementOf, Set,
} from './runtime.js';
import { lineOf, targetOf } from './snapshot.js';
import { headerFinder, isCell } from './tables.js';
import { Veils } from './veiled.js';

const NEVER_WRAPPED = /^(td|th|tr|button|select|textarea|input_.*)$/;
const [REF, PARENT, TAG, LEFT, TOP, WIDTH, HEIGHT, FLAGS, TEXT, VALUE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 13];
const [LEAF_FLAG, CHECKED_FLAG] = [1, 8];
// The members of `State` in types.py.
const STATES = `inView covered editable readOnly password checked mixed disabled expanded collapsed
  selected required invalid pressed clickable hidden onHover hoverable`;
const BIT = { __proto__: null };
STATES.split(/\s+/).forEach((name, i) => (BIT[name] = 1 << i));
const MAX_HIT_TESTS = 2000; // Each can take time in proportion to the page.
const MAX_TEXT = 10000;
const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa', 'data-automation-id'];
const HAS_TEST_ID = TEST_IDS.map((name) => `[${name}]`).join();
const TEST_ID = 25; // Its place in a row. The headers follow it.

const clean = (text) => text.slice(0, MAX_TEXT).toWellFormed();
const mask = (text) => '•'.repeat([...text].length);
const isAway = (row) => row[TOP] > options.screen[1] || row[TOP] + row[HEIGHT] < 0;

// An empty cell keeps its place in its row, though it has no area. The generated sites stay as
// the shipped generalist was trained on them.
hooks.additions = () => (options.webTask ? { veils: new Veils(), keepsPlace: isCell } : null);

/** Only a user's own page has `veils`. */
hooks.annotate = (rows, veils) => {
  const reach = reacher(options.screen, MAX_HIT_TESTS);
  const isDisabled = disabledTest();
  const describe = options.accessibility && hooks.describer();
  const [listening, headersOf, editors] = veils ? [listeningTest(), headerFinder(), hooks.drawnEditors?.()] : [];
  const secret = new Set(); // The refs of password boxes, and of what they hold.
  for (const row of rows) {
    const [element, line] = [targetOf(row[REF]), lineOf(row[REF])];
    // An open list is drawn by the runtime, above the page.
    const isListed = dom(element).localName === 'option' && isDropDown(element.closest('select'));
    const middle = [row[LEFT] + row[WIDTH] / 2, row[TOP] + row[HEIGHT] / 2];
    const veil = veils?.over(element);
    const concealer = veil && veils.conceals(veil.element) ? veil.element : null;
    // What the pointer cannot hit yet can be reached if its revealer can.
    const waits = concealer || (veil && getComputedStyle(element).pointerEvents === 'none');
    const found = isListed ? { visible: true, point: middle } : isAway(row) ? {} : waits ? reach(veil.revealer) : reach(element, line);
    if (waits) found.point &&= middle;
    const { visible, point } = found;
    let states = visible ? BIT.inView | (point ? 0 : BIT.covered) : 0;
    if (veil) states |= BIT.onHover;
    if (isDisabled(element)) states |= BIT.disabled;
    if (!line) states |= behaviour(editors?.get(element) ?? element, states & BIT.disabled);
    if (options.usersPage) {
      if (states & BIT.password || secret.has(row[PARENT])) {
        secret.add(row[REF]);
        [row[TEXT], row[VALUE]] = [mask(row[TEXT]), mask(row[VALUE])];
      } else if (states & BIT.editable && !row[VALUE] && dom(element).isContentEditable) {
        row[VALUE] = row[FLAGS] & LEAF_FLAG ? row[TEXT] : clean(dom(element).innerText.trim());
      }
      if (!line && hiddenBoxOf(element) && tickOf(element) === true) {
        row[FLAGS] |= CHECKED_FLAG;
      }
    }
    const [x, y] = point ?? (row[REF] > 0 && !visible && !NEVER_WRAPPED.test(row[TAG]) ? middleOfFirstLine(element, middle) : middle);
    const shift = [x - middle[0], y - middle[1]].map((each) => (Math.abs(each) < 0.01 ? 0 : each));
    if (!describe) {
      row.push(states, ...shift);
    } else {
      const isClickable = () => takesClicks(element, listening);
      const more = veils && { isClickable, concealer };
      const { isHidden, role, name, href, choices } = describe(element, Boolean(line), more);
      if (isHidden) states |= BIT.hidden;
      else if (!line) states |= declared(element) | (BIT.clickable * isClickable());
      if (listening && !line && listening(element).arrivals) states |= BIT.hoverable;
      row.push(states, ...shift, role, clean(name), clean(href), choices.toWellFormed());
    }
    if (veils && !line) addLabels(row, element, headersOf);
  }
};

/** Adds the test id and the headers. A row that has none stays short. */
function addLabels(row, element, headersOf) {
  const node = dom(element);
  const testId = node.matches(HAS_TEST_ID) && TEST_IDS.map((name) => node.getAttribute(name)).find(Boolean);
  const headers = isCell(element) ? headersOf(element) : [];
  if (!testId && !headers.some(Boolean)) return;
  while (row.length < TEST_ID) row.push('');
  row.push(clean(testId || ''), ...headers);
}

/** Out of view nothing can be tested, but the middle of a wrapped link may be beside it. */
function middleOfFirstLine(element, middle) {
  const rects = dom(element).getClientRects();
  if (rects.length < 2) return middle;
  const placement = placementOf(documentOf(element));
  const { left, top, right, bottom } = mapBox(placement, rects[0]);
  return [(left + right) / 2, (top + bottom) / 2];
}

function behaviour(element, isDisabled) {
  if (hiddenBoxOf(element) && element.control.matches(':disabled')) return BIT.disabled;
  if (!isTextBox(element)) return 0;
  const state = isDisabled || isReadOnly(element) ? BIT.readOnly : BIT.editable;
  return state | (isPassword(element) ? BIT.password : 0);
}

function declared(element) {
  const [node, says] = [dom(element), (name) => attribute(element, `aria-${name}`)];
  const isLabel = node.localName === 'label';
  const tick = isLabel && !hiddenBoxOf(element) ? undefined : tickOf(element);
  let expanded = { true: true, false: false }[says('expanded')];
  if (node.localName === 'summary') expanded = dom(node.parentElement)?.open;
  if (isDropDown(element)) expanded = listedOptions(element).length > 0;
  return (
    BIT.checked * (tick === true) |
    BIT.mixed * (tick === 'mixed' || says('pressed') === 'mixed') |
    BIT.expanded * (expanded === true) |
    BIT.collapsed * (expanded === false) |
    BIT.selected * (node.localName === 'option' ? node.selected : says('selected') === 'true') |
    BIT.required * (node.required === true || says('required') === 'true') |
    BIT.invalid * (!/^(false)?$/.test(says('invalid')) || node.matches(':user-invalid')) |
    BIT.pressed * (says('pressed') === 'true')
  );
}

function takesClicks(element, listening) {
  const node = dom(element);
  if (/^(html|body)$/.test(node.localName)) return false;
  if (listening ? listening(element).presses : node.onclick || node.onmousedown || clickTargets.has(element)) return true;
  if (node.tabIndex >= 0 || attribute(element, 'draggable') === 'true') return true;
  const [{ cursor }, above] = [getComputedStyle(element), elementAbove(element)];
  return /pointer|move|grab/.test(cursor) && (!above || getComputedStyle(above).cursor !== cursor);
}
