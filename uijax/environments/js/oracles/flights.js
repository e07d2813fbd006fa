// @ts-nocheck
// The saved airline sites. The values come from the request that the page compares with, because
// an instruction names a city and not its airport, and a few contradict their request.

import { all, click, fill, goals, isShown, key, one, textOf, withText } from '../moves.js';
import { defineForm } from '../oracle.js';

const named = (name) => one(`[name="${name}"]`);
const goal = (element, met, move, state = null) => ({ element, met, move, state });

/** Types the city and takes the suggestion. What is not suggested is typed out. */
function airport(box, city, value, suggestions, valueOf) {
  const move = () => {
    const begun = box.value && value.startsWith(box.value);
    if (box.value !== city) return fill(box, begun ? value : city);
    const shown = all(suggestions).filter(isShown);
    const wanted = shown.find((item) => valueOf(item) === value);
    return wanted ? click(wanted) : fill(box, shown.length ? value : '');
  };
  return goal(box, box.value === value, move, { value });
}

/** A date box only opens its calendar. */
const date = (box, value) => ({ ...goals.clicked(box, box.value === value), state: { value } });

/** Tries `clear` when something covers a goal. */
const uncovered = (list, clear) =>
  list.map((each) => ({ ...each, move: () => each.move() ?? clear() }));

defineForm('flight.AA', ({ fields }) => {
  const { request } = core.currentQuestion;
  const city = (name, field) =>
    airport(named(name), fields[field], request[name], '.ui-autocomplete a', (item) =>
      textOf(item).slice(0, 3),
    );
  const dates = ['segments[0].travelDate', 'segments[1].travelDate'];
  const inCalendar = () => {
    const dialog = one('#datePickerDialog').closest('.ui-dialog');
    const name = dates[+/Return/.test(textOf(dialog.querySelector('.ui-dialog-title')))];
    const [month, day, year] = request[name].split('/').map(Number);
    const link = withText(`[data-month="${month - 1}"][data-year="${year}"] a`, `${day}`);
    return click(link ?? dialog.querySelector('.ui-dialog-titlebar-close'));
  };
  const form = [
    goal(one('#datePickerDialog'), isShown('#main'), inCalendar),
    goals.clicked('[href="#roundtrip"]', one('#tripType').value === 'roundTrip'),
    city('segments[0].origin', 'Departure City'),
    city('segments[0].destination', 'Destination City'),
    ...dates.map((name) => date(named(name), request[name])),
    goals.option('#passengerCount', request.passengerCount),
  ];
  const closeList = () => (all('.ui-autocomplete').some(isShown) ? key('<Tab>') : null);
  return { goals: uncovered(form, closeList), submit: one('.miniwob-main-form [type=submit]') };
});

defineForm('flight.Alaska flight.Alaska-auto', ({ fields }) => {
  const { request } = core.currentQuestion;
  // One request is for February, which is before the calendar begins.
  const wanted = (name) => request[`SearchFields.${name}`]?.replace(/^2\//, '3/');
  const box = (name) => named(`SearchFields.${name}`);
  const city = (name, field) => {
    const suggestions = `#input-selections-${box(name).id} li`;
    return airport(box(name), fields[field], wanted(name), suggestions, textOf);
  };
  const labelled = (id, checked) => goals.clicked(`[for=${id}]`, one(`#${id}`).checked === checked);
  const underMore = (each) => ({
    ...each,
    move: () => (one('#moreoptionsdiv.open') ? each.move() : click('.drop-head')),
  });
  const inDialog = () => {
    if (!one('#cal')) return click('#dialog-cancel');
    const name = textOf('#cal-top-text') === 'return' ? 'ReturnDate' : 'DepartureDate';
    if (!wanted(name) || box(name).value === wanted(name)) return click('#btnDone');
    const [month, day, year] = wanted(name).split('/');
    const { currentYearView, currentMonthView } = core.flightChildWindow();
    const ahead = 12 * (year - currentYearView) + (month - 1 - currentMonthView);
    if (ahead) return click(ahead > 0 ? '#next-month a' : '#prev-month a');
    return click(withText('.cal-day', day));
  };
  const extra = wanted('NumberOfTravelers') - box('NumberOfTravelers').value;
  const form = [
    goal(one('#modal-background'), !one('#modal-background'), inDialog),
    labelled('srh-isow', wanted('SearchType') === 'OneWay'),
    labelled('is-cal', false),
    labelled('srh-is-miles', false),
    city('DepartureCity', 'Departure City'),
    city('ArrivalCity', 'Destination City'),
    ...['DepartureDate', 'ReturnDate'].filter(wanted).map((name) => date(box(name), wanted(name))),
    goals.clicked(all('.tnum-button')[+(extra > 0)], !extra),
    underMore(labelled(`cabin-${wanted('CabinType').toLowerCase()}`, true)),
    underMore(labelled('upg-none', true)),
    underMore(goals.text('#discount-code', '')),
  ];
  return { goals: uncovered(form, () => click('h1')), submit: one('#searchForm [type=submit]') };
});
