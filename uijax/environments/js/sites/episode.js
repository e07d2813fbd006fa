// @ts-nocheck
// An episode on a generated site: its goals, the verdict, and the scripted oracle's advice.
//
// A family builds a site and gives a function that sets goals on it. A goal is { said, moves() },
// with no moves once it is met. Whatever changes the site's data must first ask `commit`.

import { options } from '../options.js';
import { Map, resetters } from '../runtime.js';
import { refOf } from '../snapshot.js';
import { h, seed, sites } from './chance.js';
import { reachable } from './layers.js';
import { compose, newVoice } from './speech.js';

let goals, places, fields, verdict, route;
export const families = {};

const current = () => goals.find((goal) => goal.moves().length);

/** A goal that one deed meets. `accepts(name, detail)` judges a deed, and `moves()` leads to it. */
export const deed = (said, accepts, moves) => {
  const goal = { said, accepts, isDone: false, moves: () => (goal.isDone ? [] : moves()) };
  return goal;
};

/** A goal to reach a state, which later goals may leave again. */
export const passing = (said, moves) => {
  const goal = deed(said, null, () => {
    const left = moves();
    goal.isDone = !left.length && goal !== goals.at(-1);
    return left;
  });
  return goal;
};

/** Reports a deed. One that the present goal does not ask for fails the episode, unless harmless. */
export const commit = (name, detail, isHarmless = false) => {
  const goal = sites.present;
  if (goal?.accepts?.(name, detail)) goal.isDone = true;
  else if (!isHarmless) verdict ??= [-1, `it did what was not asked: ${name}`];
};

export const giveUp = () => [{ type: 'FINISH', targets: [], text: 'gave up' }];
export const setRoute = (title) => void (route = title);

export const startSite = ({ family, site, problem, isTest, screen = options.screen }) => {
  options.screen = screen;
  resetters.forEach((reset) => reset());
  document.body.replaceChildren();
  window.scrollTo(0, 0);
  document.body.getBoundingClientRect(); // Or the last site's scrollbar could make this one need it too.
  [sites.isTest, sites.present, sites.fields, sites.isLoading, goals, verdict] = [isTest, null, [], false, [], null];
  setRoute('');
  seed(site);
  const setGoals = families[family]();
  seed(problem);
  newVoice();
  goals = setGoals();
  const stated = goals.filter((goal) => goal.said);
  const composed = compose(stated.map((goal) => goal.said));
  places = new Map(stated.map((goal, i) => [goal, composed.places[i]]));
  fields = sites.fields;
  sites.look.dress();
  if (sites.look.echoes) document.body.prepend(h('div', { id: 'note' }, composed.text));
  return { instruction: composed.text, fields };
};

/** Goes on to the first goal that is not met, and gives the moves that are right for it. */
export const rightMoves = () => {
  if (sites.isLoading) return [{ type: 'NOOP', targets: [] }];
  sites.present = current();
  return sites.present ? reachable(sites.present.moves()) : [{ type: 'FINISH', targets: [], text: '' }];
};

/** The verdict if there is one, and otherwise the oracle's advice. `answer` is that of a `FINISH`. */
export const judgeSite = (answer) => {
  const moves = rightMoves();
  const goal = sites.present;
  if (answer !== null) {
    const isRight = moves[0].type === 'FINISH' && moves[0].text === (answer === 'gave up' ? answer : '');
    verdict ??= isRight ? [1, null] : [-1, answer === 'gave up' ? 'it gave up' : 'it finished too early'];
  }
  const url = `${location.origin}/${encodeURIComponent(route)}`;
  const title = route.replace(/\s+/g, ' ').trim(); // The document's own would be sent to the browser at each change.
  if (verdict) return { url, title, done: verdict };
  const listed = moves.map(({ targets, to, ...move }) => ({ ...move, refs: targets.map(refOf), to: to && refOf(to) }));
  // A goal that is not stated serves the next one that is.
  const clause = places.get(goals.slice(goals.indexOf(goal)).find((each) => goal && each.said));
  return { url, title, advice: { moves: listed, clause } };
};
