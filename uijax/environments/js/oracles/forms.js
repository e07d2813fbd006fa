// @ts-nocheck
// Forms that are filled from the instruction's fields.

import {
  all, at, boxOf, click, goals, isShown, one, release, snap, textOf, type, whole, withText,
} from '../moves.js';
import { defineForm } from '../oracle.js';
import { focused, intercept } from '../runtime.js';
import { scrollbars } from '../scrolling.js';

defineForm('enter-text enter-text-dynamic', ({ fields }) => ({
  goals: [goals.text('#tt', fields.target)],
  submit: one('#subbtn'),
}));

defineForm('login-user', ({ fields }) => ({
  goals: [goals.text('#username', fields.username), goals.text('#password', fields.password)],
  submit: one('#subbtn'),
}));

defineForm('book-flight-form', () => ({
  goals: all('#form input').flatMap((box) => {
    if (box.type === 'text') return [goals.text(box, rightValue(box))];
    // A radio button is unticked by ticking another.
    return box.type === 'radio' && !box.defaultChecked ? [] : [goals.ticked(box, box.defaultChecked)];
  }),
  submit: one('#search'),
}));

defineForm('choose-list', ({ fields }) => ({
  goals: [goals.option('select', fields.target)],
  submit: one('#area button'),
}));

defineForm('enter-password', ({ fields }) => ({
  goals: [goals.text('#password', fields.target), goals.text('#verify', fields.target)],
  submit: one('#subbtn'),
}));

defineForm('login-user-popup', ({ fields }) => ({
  goals: one('#popup')
    ? [goals.clicked('#popup-cancel', false)]
    : [goals.text('#username', fields.username), goals.text('#password', fields.password)],
  submit: one('#subbtn'),
}));

defineForm('multi-layouts multi-orderings', ({ fields }) => ({
  goals: all('#area input').map((box) => {
    const label = textOf(box.closest('p, tr, .row, .field, .ui-entry')).toLowerCase();
    return goals.text(box, fields[label.match(/genre|director/)?.[0] ?? 'year']);
  }),
  submit: one('#area button, .final, .ui-submit'),
}));

defineForm('form-sequence-2', ({ fields }) => ({
  goals: [
    goals.ticked(`[type=radio][value="${fields['radio target']}"]`),
    ...all('#area [type=text]').map((box, index) =>
      goals.text(box, index + 1 === +fields['textbox target'] ? fields['textbox text'] : ''),
    ),
  ],
  submit: one('#subbtn'),
}));

defineForm('form-sequence-3', ({ fields }) => {
  const wanted = fields['dropdown target'];
  const goal = isShown('.selectric-items')
    ? goals.clicked(withText('.selectric-items li', wanted), false)
    : goals.clicked('.selectric', one('#dropdown').value === wanted);
  return { goals: [goal], submit: withText('#buttons button', fields['button target']) };
});

// No script can ask a date or time box which of its parts is highlighted, so follow the input.
let lastPress = { x: Infinity, keys: '' };
intercept(window, 'mousedown', (event) => (lastPress = { x: event.clientX, keys: '' }));
intercept(window, 'keydown', (event) => {
  if (event.key !== 'F24') lastPress.keys += event.key;
});

/** Types `text` into a date or time box from its first part on, after the keys of `padding`. */
function typedInParts(target, text, value, padding = '', said = text) {
  const element = one(target);
  const { left, top, height } = boxOf(element);
  const move = () => whole(byKeys(), 'FILL', element, said);
  const byKeys = () => {
    const started = focused() === element && lastPress.x < left + 18;
    if (started && lastPress.keys === padding) return type(text);
    if (started && !lastPress.keys) return type(padding);
    return click(element, { near: [left + 10, top + height / 2] });
  };
  return { ...goals.text(element, text), met: element.value === value, state: { value }, move };
}

defineForm('enter-date', ({ fields }) => {
  const [month, day, year] = fields.target.split('/');
  return {
    goals: [typedInParts('#tt', fields.target, `${year}-${month}-${day}`)],
    submit: one('#subbtn'),
  };
});

defineForm('enter-time', ({ fields, instruction }) => {
  const [hour, minute] = fields.target.match(/\d+/g);
  const hour24 = (hour % 12) + (fields.target.endsWith('PM') ? 12 : 0);
  const value = `${String(hour24).padStart(2, '0')}:${minute}`;
  // A lone 1 could be the start of 10, 11 or 12, and the colon does not end it.
  const padding = hour === '1' ? '0' : '';
  const [said] = instruction.match(/\d.*M/);
  return { goals: [typedInParts('#tt', fields.target, value, padding, said)], submit: one('#subbtn') };
});

/** Drags a pane's scrollbar to the bottom. */
function dragToEnd(target, down) {
  const pane = one(target);
  const [left, top, right, bottom] = scrollbars()[0];
  const [x, margin] = [(left + right) / 2, 1.5 * (right - left)]; // An arrow and half a thumb.
  if (down) return release([x, bottom]);
  const share = pane.scrollTop / (pane.scrollHeight - pane.clientHeight);
  return at('PRESS', snap([x, top + margin + share * (bottom - top - 2 * margin)]), pane);
}

defineForm('sign-agreement', ({ fields, down }) => {
  // The longest agreements take more turns of the wheel than an episode has steps.
  const read = { met: !one('#name').disabled, move: () => dragToEnd('#text-area', down) };
  return {
    goals: fields.name ? [read, goals.text('#name', fields.name)] : [],
    submit: withText('#area button', fields.button),
  };
});

defineForm('order-food', ({ fields }) => {
  const items = all('.food-item');
  const count = (item) => +item.dataset.quantity;
  const fitting = items.filter((item) => item.querySelector(`[alt="${fields.type}"]`));
  const missing = fields.amount - fitting.reduce((sum, item) => sum + count(item), 0);
  const adjusted = fitting.find(count) ?? fitting[0];
  const lacks = (item) => {
    if (fitting.includes(item)) return item === adjusted ? missing : 0;
    return Object.values(fields).includes(item.dataset.item.trim()) - count(item);
  };
  const button = (item) => item.querySelector(lacks(item) > 0 ? '.add' : '.remove');
  return {
    goals: items.map((item) => goals.clicked(button(item), !lacks(item))),
    submit: one('#submit-order button'),
  };
});
