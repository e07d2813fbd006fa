// @ts-nocheck
// Names that are unique on a page, and controls that come with goals.

import { resetters, Set } from '../runtime.js';
import { calendar } from './calendar.js';
import { between, distinct, maybe, pick, sites, some } from './chance.js';
import { controls } from './controls.js';
import { commit, deed } from './episode.js';
import { button } from './kits.js';
import { click, tucked } from './layers.js';
import { listed, named, said, say, setting } from './speech.js';
import { capital, spokenDate, two, value } from './values.js';

const taken = new Set(); // The page's captions, so that none is ambiguous.
resetters.push(() => taken.clear());

const names = (count, kind = pick(['word', 'word', 'jumble', 'thing', 'first', 'city'])) => distinct(count, () => value(kind), taken);
const caption = () => capital(names(1, pick(['word', 'thing']))[0]);
const ordinal = (i) => (maybe() ? sites.lexicon.lists.ordinal[0][i] : `${i + 1}${['st', 'nd', 'rd'][i] ?? 'th'}`);
const holding = (text, control, wanted) => ({ said: text, moves: () => control.toward(wanted) });
const hitting = (text, element) => deed(text, (_, target) => target === element, () => click(element));
/** An element whose click is a deed. */
const live = (make, text) => {
  const element = make(text, () => commit('click', element));
  return element;
};

/** Each takes a name, and gives a control and a function that makes a goal for it. */
const valued = {
  text(name) {
    const kind = pick(['word', 'first', 'jumble', 'phrase', 'count', 'email', 'sentence', 'code', 'money', 'person', 'spokenDate']);
    const control = controls.box(name, { type: kind === 'sentence' ? 'textarea' : kind === 'count' ? pick(['number', 'text']) : 'text' });
    if (maybe(0.25)) control.set(value(kind));
    return [control, () => ((text) => holding(setting('text', name, text), control, text))(value(kind))];
  },
  moment(name) {
    const type = pick(['date', 'date', 'time']);
    const control = controls.box(name, { type });
    return [control, () => ((text) => holding(setting('text', name, text), control, text))(value(type))];
  },
  choice(name, choices = names(between(2, 9))) {
    const control = pick([controls.select, controls.select, choices.length < 7 ? controls.radios : controls.select, choices.length < 6 ? controls.chips : controls.select])(name, choices);
    if (maybe(0.4)) control.set(pick(choices));
    return [control, () => ((text) => holding(setting('choice', name, text), control, text))(pick(choices))];
  },
  suggestion(name) {
    const choices = names(between(8, 20), pick(['city', 'person', 'thing']));
    const control = controls.autocomplete(name, choices);
    return [control, () => ((text) => holding(setting(pick(['choice', 'text']), name, text), control, text))(pick(choices))];
  },
  switch(name) {
    const control = controls.tick(name, { type: pick(['checkbox', 'switch']) });
    control.set(maybe());
    return [control, () => ((on) => holding(setting('switch', name, on), control, on))(maybe(0.9) !== control.get())];
  },
  number(name) {
    const most = pick([5, 10, 100]);
    const control = most === 5 ? controls.stepper(name) : controls.slider(name, most);
    return [control, () => ((text) => holding(say('~set $1 to $2 | ~change the $1 to $2 | ~adjust $1 to $2 | ~select $2 for $1 | !~bring $1 to $2', named(name), text), control, text))(`${between(0, most)}`)];
  },
  tag(name) {
    const control = controls.tags(name);
    return [control, () => ((text) => holding(say('~add $2 to $1 | ~add the $1 $2 | ~add $2 as a new $1 | ~enter $2 under $1 and ~add it', named(name), said(text)), control, text))(value(pick(['word', 'phrase', 'sentence'])))];
  },
  day(name) {
    const control = calendar(name);
    const goal = () => {
      const [year, month, day] = control.near();
      const text = pick([spokenDate(year, month, day), spokenDate(year, month, day), `${two(month)}/${two(day)}/${year}`]);
      return holding(say('~set $1 to $2 | ~pick $2 as the $1 | ~select $2 for $1 | ~change the $1 to $2 | ~open the $1 calendar and ~choose $2 | ~select $2 in the $1 date picker | !~make the $1 $2', named(name), text), control, [year, month, day]);
    };
    return [control, goal];
  },
  several(name) {
    const choices = names(between(3, 7));
    const control = controls.checkboxes('', choices);
    control.node = tucked(pick(['popover', 'folded']), button(name), name, control.node).node;
    return [control, () => ((own) => holding(say('~select $2 under $1 | ~check $2 in the $1 list | ~open $1 and ~tick $2 | ~choose $2 for $1', named(name), listed(own.map(said))), control, own))(some(choices, 1, 3))];
  },
  any: (name) => valued[pick(['text', 'text', 'text', 'text', 'moment', 'choice', 'choice', 'choice', 'choice', 'suggestion', 'switch', 'switch', 'number', 'tag', 'day', 'several'])](name),
};

export { taken, names, caption, ordinal, holding, hitting, live, valued };
