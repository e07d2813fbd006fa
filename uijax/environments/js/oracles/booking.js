// @ts-nocheck
// Booking a trip, and the tasks that are one of its widgets: suggestions and the date picker.

import {
  all, click, fill, focus, goals, isShown, key, one, pointIn, scrollTo, textOf, withText,
} from '../moves.js';
import { define, defineForm } from '../oracle.js';
import { focused } from '../runtime.js';

const popUp = () => all('.ui-autocomplete, #ui-datepicker-div').find(isShown);
const clickAway = () => click('#query');
/** A pop-up left open would cover what comes next. */
const nothingOpen = () => ({ met: !popUp(), move: clickAway });

/** Types `start` into a box, and takes the first suggestion that is among the `right` ones. */
function suggested(target, start, right) {
  const element = one(target);
  const fits = (text) => right.includes(text);
  const items = focused() === element ? all('.ui-menu-item-wrapper').filter(isShown) : [];
  const item = items.find((each) => fits(each.textContent));
  const move = () => {
    // A stray letter can list hundreds, and then retyping is quicker than scrolling.
    const meant = [start, ...items.map(textOf)].includes(element.value);
    // Only the arrow key reaches the part of a list that runs off the screen.
    if (item && (meant || pointIn(item))) return click(item) ?? key('<ArrowDown>');
    if (!pointIn(element) && popUp()) return clickAway();
    return fill(element, start) ?? focus(element) ?? key('<ArrowDown>');
  };
  const { elementAction } = item ? goals.clicked(item) : goals.text(element, start);
  return { element, met: fits(element.value), move, elementAction, state: { value: right[0] } };
}

/** Picks a date, given as month/day/year, in the calendar of a box. */
function picked(target, date) {
  const element = one(target);
  const [month, day, year] = date.split('/').map(Number);
  const value = [month, day, year].map((part) => `${part}`.padStart(2, '0')).join('/');
  const goal = (next) => ({ ...goals.clicked(next, element.value === value), element, state: { value } });
  if (!isShown('#ui-datepicker-div')) {
    // The calendar opens when the box gains the focus, so it has to lose it first.
    const blocked = popUp() || focused() === element;
    return blocked ? { ...goal(element), move: clickAway } : goal(element);
  }
  const shown = one('#ui-datepicker-div [data-month]').dataset;
  const ahead = (year - shown.year) * 12 + month - 1 - shown.month;
  if (!ahead) return goal(withText('.ui-datepicker-calendar a', `${day}`));
  return goal(ahead > 0 ? '.ui-datepicker-next' : '.ui-datepicker-prev');
}

const least = (elements, cost) => elements.reduce((a, b) => (cost(b) < cost(a) ? b : a));
const priceOf = (flight) => +flight.querySelector('[data-price]').dataset.price;
const durationOf = (flight) => +flight.querySelector('[data-duration]').dataset.duration;

defineForm('choose-date choose-date-easy choose-date-medium choose-date-nodelay', ({ fields }) => ({
  goals: [picked('#datepicker', `${fields.month}/${fields.day}/${fields.year}`), nothingOpen()],
  submit: one('#subbtn'),
}));

defineForm('use-autocomplete use-autocomplete-nodelay', ({ fields: { start, end = '' } }) => {
  const right = ui_utils.COUNTRIES.filter((text) => text.startsWith(start) && text.endsWith(end));
  return { goals: [suggested('#tags', start, right), nothingOpen()], submit: one('#subbtn') };
});

define('buy-ticket', ({ fields }) => {
  const measure = fields.target.endsWith('cost') ? priceOf : durationOf;
  const sign = /cheapest|shortest/.test(fields.target) ? 1 : -1;
  return click(least(all('.flight'), (flight) => sign * measure(flight)).querySelector('button'));
});

function trip(fields) {
  const airport = (box, place) => suggested(box, place, DOMESTIC_FLIGHTS.filter((text) => text.includes(place)));
  return [airport('#flight-from', fields.from), airport('#flight-to', fields.to), picked('#datepicker', fields.date), nothingOpen()];
}

defineForm('book-flight book-flight-nodelay', ({ fields, memory }) => {
  const search = trip(fields);
  if (isShown('#menu')) return { goals: search, submit: one('#search') };
  if (search.some((goal) => !goal.met)) return { goals: [goals.clicked('#menu-back', false)] };

  const last = all('.flight-price').at(-1);
  memory.compared ||= Boolean(pointIn(last));
  const best = least(all('.flight'), fields.criterion === 'cheapest' ? priceOf : durationOf);
  return {
    goals: [{ met: memory.compared, move: () => scrollTo(last) }],
    submit: best.querySelector('button'),
  };
});

defineForm('book-flight-widgets', () => ({ goals: trip(Object.fromEntries(wanted)), submit: one('#search') }));
