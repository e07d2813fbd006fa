// Controls that change data and that no goal asks for, and settings that stay on the screen.

import { habit, has } from '../habits.js';
import { keys, SETTINGS } from '../keys.js';
import { partsIn } from '../store.js';
import { box, button, present, text } from './basics.js';
import { field } from './controls.js';

/** @import { Session } from '../session.js' */
/** @import { Widget } from '../types.js' */

const COMPOSERS = [
  ['Write a reply…', 'Reply'],
  ['Add a comment', 'Post'],
  ['Leave a note for the team', 'Add'],
  ['Ask the assistant anything', 'Send'],
];

/**
 * A box that is no part of the application's data.
 * @type {(session: Session, caption: string, as: string, first?: string) => Widget}
 */
const scrapBox = (session, caption, as, first = '') => ({
  type: 'input',
  as,
  caption,
  key: keys.control(SETTINGS, `scrap ${caption}`),
  value: session.scraps.get(caption) ?? first,
  change: (value) => session.scraps.set(caption, value),
});

/**
 * The application's title, which in some is a box that renames it at once.
 * @type {(session: Session) => Widget}
 */
export function titleOf(session) {
  const { title } = session.problem;
  if (!has('title is a box', 0.15)) return text('heading', title);
  const caption = habit('title box', ['Workspace', 'Rename workspace', 'Untitled']);
  const commit = () => {
    if ((session.scraps.get(caption) ?? title) !== title) session.store.use(SETTINGS, caption);
  };
  return { ...scrapBox(session, caption, 'text', title), commit };
}

/**
 * A box for a message, with its button. A goal that speaks of such a thing gets none.
 * @type {(session: Session, share: number) => Widget[]}
 */
export function composer(session, share) {
  const isSpokenOf = session.problem.wants.some((want) =>
    /comment|note|reply/i.test(want.kind + want.place),
  );
  if (isSpokenOf || !has(`composer ${share}`, share)) return [];
  const [hint, caption] = habit('composer', COMPOSERS);
  const send = () => session.scraps.get(hint) && session.store.use(SETTINGS, caption);
  const sending = button(caption, send, { as: 'primary', key: keys.control(SETTINGS, 'scrap') });
  return [box('line', [scrapBox(session, hint, habit('composer box', ['note', 'text'])), sending])];
}

/**
 * Some groups of settings, in a panel beside the lists.
 * @type {(session: Session) => Widget[]}
 */
export function pinnedSettings(session) {
  if (!has('pinned settings', 0.3)) return [];
  const groups = partsIn(session.problem.menu).filter(
    (part) => part.type === 'group' && has(`pinned ${part.id}`, 0.2),
  );
  const sections = groups.slice(0, 3).flatMap((group) => {
    const parts = group.children.filter((part) => part.type !== 'group' && part.type !== 'list');
    // Typing here would join the draft of whatever form is open, so it gets a dialog.
    const fields = parts.map((part) => {
      const mode = ['choice', 'link', 'many'].includes(part.type) ? 'instant' : 'rows';
      return field({ session, scope: SETTINGS, mode }, part);
    });
    return present([
      parts.length > 0 && box('section', [text('heading', group.caption), box('form', fields)]),
    ]);
  });
  return sections.length ? [box('panel', sections)] : [];
}
