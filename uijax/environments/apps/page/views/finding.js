// A search of every kind of record, from any page.

import { habit, has } from '../habits.js';
import { keys } from '../keys.js';
import { box, present, recordLink, text } from './basics.js';

/** @import { Session } from '../session.js' */
/** @import { Widget } from '../types.js' */

const MOST_FOUND = 8;

export const hasFinder = () => has('finder', 0.3);

/** @type {(session: Session) => Widget} */
export function finder(session) {
  const { finding } = session;
  const commit = () => {
    const { typed } = finding;
    if (typed === finding.query) return;
    session.visit('');
    Object.assign(finding, { typed, query: typed });
  };
  /** @type {(typed: string) => void} */
  const change = (typed) => {
    finding.typed = typed;
    if (has('finder is live', 0.4)) commit();
  };
  const { title } = session.problem;
  const caption = habit('finder hint', [
    'Search',
    'Search everything',
    `Search ${title}`,
    'Jump to…',
  ]);
  return {
    type: 'input',
    as: 'search',
    key: keys.finder,
    caption,
    value: finding.typed,
    change,
    commit,
  };
}

/** @type {(session: Session) => Widget[]} */
export function foundPage(session) {
  const { store, problem } = session;
  const words = session.finding.query.trim().toLowerCase();
  const sections = Object.keys(problem.kinds).flatMap((kind) => {
    const list = store.listOf(kind);
    const links = store
      .scopesOf(kind)
      .filter((scope) => store.titleOf(scope).toLowerCase().includes(words))
      .slice(0, MOST_FOUND)
      .map((scope) => recordLink(session, scope));
    return present([
      links.length > 0 && box('section', [text('heading', list.caption), box('stack', links)]),
    ]);
  });
  return present([
    text('title', habit('found', ['Search results', 'Results', 'Search'])),
    sections.length ? sections : text('muted', 'Nothing found'),
  ]);
}
