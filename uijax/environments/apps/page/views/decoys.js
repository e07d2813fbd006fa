// Buttons, menus and pages that nearly every application has, and that lead to no goal.

import { between, habit, has } from '../habits.js';
import { keys, SETTINGS } from '../keys.js';
import { partsIn } from '../store.js';
import { box, button, dialog, menu, present, text } from './basics.js';
import { choice } from './controls.js';

/** @import { Session } from '../session.js' */
/** @import { Widget } from '../types.js' */

// Each line is an icon, and then the captions of which an application uses one.
const IN_CORNER = [
  ['circle-question-mark', 'Help', 'Support', 'Help and support', 'Docs', 'Get help'],
  ['sparkles', "What's new", 'Release notes', 'Changelog', 'Take a tour'],
  ['bell', 'Alerts', 'Announcements', '3 unread'],
  ['keyboard', 'Keyboard shortcuts', 'Shortcuts', 'Command palette'],
  ['info', 'About', 'System status', 'Version 4.2'],
  ['message-square', 'Feedback', 'Report a problem', 'Chat with us'],
  ['zap', 'Upgrade', 'Try Pro', 'Get the app', 'View site'],
  ['maximize', 'Full screen', 'Toggle full screen', 'Focus mode', 'Toggle panel'],
  ['refresh-cw', 'Refresh', 'Reload', 'Undo', 'Redo'],
];
const IN_LISTS = [
  ['refresh-cw', 'Refresh', 'Reload'],
  ['columns-3', 'Columns', 'Choose columns', 'Display options', 'Density'],
  ['download', 'Export', 'Download CSV', 'Export all', 'Download'],
  ['upload', 'Import', 'Upload a file'],
  ['printer', 'Print', 'Copy link'],
  ['layout-grid', 'Grid view', 'Toggle layout', 'Expand all', 'Toggle breadcrumbs'],
];
const IN_RECORDS = [
  ['clock', 'History', 'Activity', 'Audit trail', '2 hours ago'],
  ['link', 'Copy link', 'Copy ID', 'Open in new tab'],
  ['eye', 'Preview', 'Print', 'Download PDF'],
  ['panel-right', 'Toggle side panel', 'Show info', 'Expand', 'Collapse all'],
];
const PAGES = [
  ['chart-bar', 'Reports', 'Insights', 'Analytics', 'Statistics'],
  ['activity', 'Activity', 'Audit log', 'Recent changes', 'Timeline'],
  ['book-open', 'Getting started', 'Guides', 'Community', 'Help'],
  ['puzzle', 'Add-ons', 'Marketplace', 'Labs', 'Developers'],
];
const HELP_ITEMS = ['User guide', 'Video tutorials', 'Contact support', 'Terms of service'];
const SIGNING_OUT = ['Log out', 'Sign out', 'Logout', 'End session'];
const FOOTER = ['Privacy', 'Terms', 'Status', 'Contact us'];
const FIGURES = ['This week', 'Last 30 days', 'Visits', 'Changes', 'Active now'];
const STEM_LETTERS = 5;

/**
 * A share of these lines, as buttons. One that the application or the goal speaks of is left out,
 * as it would be a fair choice.
 * @type {(session: Session, lines: string[][], share: number) => Widget[]}
 */
function drawnFrom(session, lines, share) {
  const { instruction, menu: parts, kinds } = session.problem;
  const acts = Object.values(kinds).flatMap((kind) => kind.acts);
  const taken = [...partsIn(parts), ...acts].map((each) => each.caption);
  /** @type {(caption: string) => boolean} */
  const isSpokenOf = (caption) =>
    (caption.toLowerCase().match(/[a-z]{4,}/g) ?? []).some((word) =>
      instruction.toLowerCase().includes(word.slice(0, STEM_LETTERS)),
    );
  return lines.flatMap(([icon, ...captions]) => {
    const caption = habit(`decoy ${captions[0]}`, captions);
    if (!has(`has ${captions[0]}`, share) || taken.includes(caption) || isSpokenOf(caption))
      return [];
    const said = [text('plain', 'There is nothing to show at the moment.')];
    const press = has(`decoy opens ${caption}`)
      ? () => session.showDialog(() => dialog(session, caption, said))
      : () => {};
    return button(caption, press, { key: `decoy|${caption}`, icon });
  });
}

/** @type {(session: Session) => Widget[]} */
export function inCorner(session) {
  const isIconOnly = has('corner has icons', 0.7);
  return drawnFrom(session, IN_CORNER, habit('corner decoys', [0, 0.2, 0.4])).map((each) => {
    const head = { ...each, isIconOnly };
    if (each.icon !== IN_CORNER[0][0] || !has('help is a menu')) return head;
    const items = HELP_ITEMS.map((caption) => button(caption, () => {}));
    return menu(session, 'help', head, items);
  });
}

/** @type {(session: Session) => Widget[]} */
export const inList = (session) =>
  drawnFrom(session, IN_LISTS, habit('list decoys', [0, 0.25, 0.5])).map(asTool);

/** @type {(session: Session) => Widget[]} */
export const inRecord = (session) =>
  drawnFrom(session, IN_RECORDS, habit('record decoys', [0, 0.25, 0.5])).map(asTool);

/** @type {(widget: Widget) => Widget} */
const asTool = (widget) => ({ ...widget, isIconOnly: has('icons in toolbars', 0.3) });

/**
 * Entries of the navigation whose pages have only figures.
 * @type {(session: Session, as: string) => Widget[]}
 */
export const pageLinks = (session, as) =>
  drawnFrom(session, PAGES, habit('page decoys', [0, 0.25, 0.5])).map((each) => ({
    ...each,
    as,
    icon: has('icons in menus', 0.6) ? each.icon : '',
    isOn: session.decoy === each.caption,
    isDoor: true,
    press: () => {
      session.visit('');
      session.decoy = `${each.caption}`;
    },
  }));

/** @type {(caption: string) => Widget[]} */
export function page(caption) {
  const cards = FIGURES.filter((each) => has(`figure ${caption} ${each}`, 0.6)).map((each) =>
    box('card', [text('muted', each), text('heading', `${between(`figure ${each}`, 0, 400)}`)]),
  );
  return [text('title', caption), box('grid', cards)];
}

/**
 * To sign out counts as a change, which no goal wants.
 * @type {(session: Session) => Widget[]}
 */
export function signingOut(session) {
  if (/(sign|log)\w* ?(me )?(out|off)|session/i.test(session.problem.instruction)) return [];
  const caption = habit('signing out', SIGNING_OUT);
  const press = () => session.store.use(SETTINGS, caption);
  return [button(caption, press, { key: keys.control(SETTINGS, 'scrap signing out') })];
}

/**
 * A list of page sizes, which changes nothing.
 * @type {(session: Session, size: number) => Widget[]}
 */
export function pageSizes(session, size) {
  if (!has('page sizes', 0.3)) return [];
  const caption = habit('page sizes caption', ['Rows per page', 'Per page', 'Show']);
  const sizes = [size, 25, 50].map(String);
  const list = choice(session, 'decoy|sizes', caption, sizes[0], sizes, () => {});
  return [{ type: 'field', as: 'compact', caption, children: [list] }];
}

export const footer = () =>
  present([
    has('footer', 0.3) &&
      box(
        'footer',
        FOOTER.map((caption) => button(caption, () => {}, { as: 'link' })),
      ),
  ]);
