// @ts-nocheck
// Adds the later members of `Element` to a snapshot's rows. A user's page gets its states and its
// true centre, and any page gets roles and names where they are asked for.

import {
  attribute, disabledTest, hiddenBoxOf, isPassword, isReadOnly, isTextBox, tickOf,
} from './controls.js';
import { isDropDown, listedOptions } from './dropdown.js';
import { factsOf } from './facts.js';
import { hooks } from './hooks.js';
import { clickTargets } from './input.js';
import { listeningTest } from './listeners.js';
import { options } from './options.js';
import { reacher } from './reach.js';
import {
  above as elementAbove, documentOf, dom, mapBox, placementOf, Set,
} from './runtime.js';
import { lineOf, targetOf } from './snapshot.js';
import { headerFinder, isCell, rowOf } from './tables.js';
import { Veils } from './veiled.js';

const NEVER_WRAPPED = new Set(['td', 'th', 'tr', 'button', 'select', 'textarea', 'input']);
const [REF, PARENT, LEFT, TOP, WIDTH, HEIGHT, FLAGS, TEXT, VALUE] = [0, 1, 3, 4, 5, 6, 7, 8, 13];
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
const DECLARING = new Set(['input', 'select', 'textarea', 'option', 'label', 'summary']);
const NOWHERE = {};

const clean = (text) => text && text.slice(0, MAX_TEXT).toWellFormed();
const shift = (distance) => (Math.abs(distance) < 0.01 ? 0 : distance);
const mask = (text) => '•'.repeat([...text].length);
const isAria = (name) => name === 'role' || name.startsWith('aria-');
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

  /** All that does not depend on where an element is. It notes what it was given, which may change. */
  function meaningOf(facts, isText, concealer, box, heard) {
    const { element, node } = facts;
    const meaning = {
      concealer, box, presses: heard?.presses, editContext: node.editContext,
      states: isDisabled(element) ? BIT.disabled : 0, role: '', name: '', href: '', choices: '', testId: '', tableRow: null,
    };
    if (!isText) meaning.states |= behaviour(box, meaning.states);
    if (describe) {
      const isClickable = () => takesClicks(facts, heard);
      const { isHidden, role, name, href, choices } = describe(element, isText, veils && { isClickable, concealer });
      if (isHidden) meaning.states |= BIT.hidden;
      else if (!isText) meaning.states |= declared(facts) | (BIT.clickable * isClickable());
      meaning.role = role;
      meaning.name = clean(name);
      meaning.href = clean(href);
      meaning.choices = choices && choices.toWellFormed();
    }
    if (veils && !isText) {
      meaning.testId = testIdOf(node);
      meaning.tableRow = isCell(element) ? rowOf(element) : null;
    }
    return meaning;
  }

  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const element = targetOf(row[REF]);
    const line = row[REF] < 0 ? lineOf(row[REF]) : null;
    const facts = factsOf(element);
    const veil = veils?.over(element);
    const concealer = veil && veils.conceals(veil.element) ? veil.element : null;
    const box = editors?.get(element) ?? element;
    const heard = listening && describe && !line ? listening(element) : undefined;
    let meaning = line ? null : facts.meaning;
    const holds = meaning && meaning.concealer === concealer && meaning.box === box &&
      meaning.presses === heard?.presses && meaning.editContext === facts.node.editContext;
    if (!holds) meaning = meaningOf(facts, Boolean(line), concealer, box, heard);
    // A custom element has members of its own, and an editor's box lies elsewhere.
    if (!holds && !line) facts.meaning = facts.localName.includes('-') || box !== element ? undefined : meaning;

    // An open list is drawn by the runtime, above the page.
    const isListed = facts.localName === 'option' && isDropDown(element.closest('select'));
    const middle = [row[LEFT] + row[WIDTH] / 2, row[TOP] + row[HEIGHT] / 2];
    // What the pointer cannot hit yet can be reached if its revealer can.
    const waits = concealer || (veil && facts.style.pointerEvents === 'none');
    const found = isListed ? { visible: true, point: middle } : isAway(row) ? NOWHERE : waits ? reach(veil.revealer) : reach(element, line);
    const { visible } = found;
    const point = waits ? found.point && middle : found.point;
    let states = meaning.states | (visible ? BIT.inView | (point ? 0 : BIT.covered) : 0);
    if (veil) states |= BIT.onHover;
    if (heard?.arrivals) states |= BIT.hoverable;
    if (options.usersPage) {
      if (states & BIT.password || secret.has(row[PARENT])) {
        secret.add(row[REF]);
        [row[TEXT], row[VALUE]] = [mask(row[TEXT]), mask(row[VALUE])];
      } else if (states & BIT.editable && !row[VALUE] && dom(element).isContentEditable) {
        row[VALUE] = row[FLAGS] & LEAF_FLAG ? row[TEXT] : clean(dom(element).innerText.trim());
      }
      if (!line && facts.localName === 'label' && hiddenBoxOf(element) && tickOf(element) === true) {
        row[FLAGS] |= CHECKED_FLAG;
      }
    }
    const center = point ?? (row[REF] > 0 && !visible && !NEVER_WRAPPED.has(facts.tag) ? middleOfFirstLine(facts, middle) : middle);
    row.push(states, shift(center[0] - middle[0]), shift(center[1] - middle[1]));
    if (describe) row.push(meaning.role, meaning.name, meaning.href, meaning.choices);
    addLabels(row, meaning.testId, meaning.tableRow && headersOf(element, meaning.tableRow));
  }
};

function testIdOf(node) {
  if (!node.hasAttributes() || !node.matches(HAS_TEST_ID)) return '';
  return clean(TEST_IDS.map((name) => node.getAttribute(name)).find(Boolean) ?? '');
}

/** Adds the test id and the headers. A row that has none stays short. */
function addLabels(row, testId, headers) {
  if (!testId && !headers?.row && !headers?.column) return;
  while (row.length < TEST_ID) row.push('');
  if (headers) row.push(testId, headers.row, headers.column);
  else row.push(testId);
}

/** Out of view nothing can be tested, but the middle of a wrapped link may be beside it. */
function middleOfFirstLine({ element, node }, middle) {
  const rects = node.getClientRects();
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

function declared({ element, node, localName }) {
  const mayDeclare = DECLARING.has(localName) || localName.includes('-') || node.getAttributeNames().some(isAria);
  if (!mayDeclare) return 0;
  const says = (name) => attribute(element, `aria-${name}`);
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

function takesClicks(facts, heard) {
  const { element, node, localName } = facts;
  if (localName === 'html' || localName === 'body') return false;
  if (heard ? heard.presses : node.onclick || node.onmousedown || clickTargets.has(element)) return true;
  if (node.tabIndex >= 0 || attribute(element, 'draggable') === 'true') return true;
  if (!/pointer|move|grab/.test(facts.cursor)) return false;
  const above = elementAbove(element);
  return !above || factsOf(above).cursor !== facts.cursor;
}
