// Booking a trip, and the tasks that are one of its widgets: suggestions and the date picker.

const { define, defineForm, goals, all, one, textOf, withText, isShown } = uijax.moves;
const { click, fill, focus, key, pointIn, scrollTo } = uijax.moves;

const popUp = () => all('.ui-autocomplete, #ui-datepicker-div').find(isShown);
const clickAway = () => click('#query');
/** A pop-up left open would cover what comes next. */
const nothingOpen = () => ({ met: !popUp(), move: clickAway });

/** Types `start` into a box, and takes the first suggestion that `fits`. */
function suggested(target, start, fits) {
  const element = one(target);
  const items = uijax.focused() === element ? all('.ui-menu-item-wrapper').filter(isShown) : [];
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
  return { element, met: fits(element.value), move, elementAction };
}

/** Picks a date, given as month/day/year, in the calendar of a box. */
function picked(target, date) {
  const element = one(target);
  const [month, day, year] = date.split('/').map(Number);
  const met = element.value.replace(/\b0/g, '') === `${month}/${day}/${year}`;
  const goal = (next) => goals.clicked(next, met);
  if (!isShown('#ui-datepicker-div')) {
    // The calendar opens when the box gains the focus, so it has to lose it first.
    const blocked = popUp() || uijax.focused() === element;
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
  const fits = (text) =>
    ui_utils.COUNTRIES.includes(text) && text.startsWith(start) && text.endsWith(end);
  return { goals: [suggested('#tags', start, fits), nothingOpen()], submit: one('#subbtn') };
});

define('buy-ticket', ({ fields }) => {
  const measure = fields.target.endsWith('cost') ? priceOf : durationOf;
  const sign = /cheapest|shortest/.test(fields.target) ? 1 : -1;
  return click(least(all('.flight'), (flight) => sign * measure(flight)).querySelector('button'));
});

defineForm('book-flight book-flight-nodelay', ({ fields, memory }) => {
  const airport = (box, place) =>
    suggested(box, place, (text) => DOMESTIC_FLIGHTS.includes(text) && text.includes(place));
  const search = [
    airport('#flight-from', fields.from),
    airport('#flight-to', fields.to),
    picked('#datepicker', fields.date),
    nothingOpen(),
  ];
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

defineForm('book-flight-widgets', () => {
  const fields = Object.fromEntries(wanted);
  const filled = (box, value, goal) => ({ ...goal, element: one(box), state: { value } });
  const airport = (box, place) => {
    const fits = (text) => DOMESTIC_FLIGHTS.includes(text) && text.includes(place);
    return filled(box, DOMESTIC_FLIGHTS.find(fits), suggested(box, place, fits));
  };
  const date = filled('#datepicker', fields.date, picked('#datepicker', fields.date));
  return { goals: [airport('#flight-from', fields.from), airport('#flight-to', fields.to), date, nothingOpen()], submit: one('#search') };
});
