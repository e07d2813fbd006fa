// @ts-nocheck
// An ordinary page, which may still be arriving and may leave at any moment.

import { withBrowsersBuiltIns } from './builtins.js';
import { paintList } from './dropdown.js';
import { clipboard, drawCursor } from './input.js';
import { surplusRows } from './long_lists.js';
import { forgetNotices, listNotices } from './notices.js';
import { options } from './options.js';
import { withoutRepeats } from './repeats.js';
import { endlessKinds } from './requests.js';
import { adopt, bodyOf, documents, dom, intercept } from './runtime.js';
import { scrollbars } from './scrolling.js';
import { format, refCounter, snapshot } from './snapshot.js';
import { beginTurn } from './turns.js';

let parsed = false; // It stays so when a script writes the document anew.

export const isParsed = () => {
  // A pop-up's next document may get the window of its first one, and is then not announced.
  if (!documents().includes(document)) {
    adopt(window);
    // A blank one has nothing to wait for, though its opener may write in it and never close it.
    parsed = performance.getEntriesByType('navigation')[0]?.name === 'about:blank';
  }
  return (parsed ||= dom(document).readyState !== 'loading');
};
intercept(window, 'readystatechange', isParsed);

const spaced = (text) => text.replace(/\s+/g, ' ');
export const shows = withBrowsersBuiltIns((text) => spaced(dom(bodyOf(document))?.innerText ?? '').includes(spaced(text)));

/** Whether the page shows nothing to read or operate. */
export const isBlank = () => {
  const body = dom(bodyOf(document));
  return !body?.innerText?.trim() && !body?.querySelector('a, button, canvas, iframe, input, select, textarea');
};

export const store = (items) => items.forEach(([name, value]) => localStorage.setItem(name, value));
export const visit = (url) => location.assign(url);
export const traverse = (steps) => window.history.go(steps);

export const getClipboard = () => clipboard.text;
export const setClipboard = (text) => void (clipboard.text = text);

/** Gives nothing while the page is still arriving. */
export const read = withBrowsersBuiltIns(({ nextRef, pointer, down, named = '', reading = 0, held = 0 }) => {
  if (!isParsed()) return '';
  refCounter.next = Math.max(refCounter.next, nextRef); // No ref is used twice, even on a new page.
  paintList();
  if (pointer && options.drawCursor && bodyOf(document)) drawCursor(...pointer, down);
  const surplus = surplusRows(bodyOf(document), named);
  const notices = listNotices();
  const reply = snapshot(bodyOf(document), { thorough: true, surplus });
  const about = { url: location.href, title: `${dom(document).title}`.slice(0, 1000).toWellFormed() };
  const rows = withoutRepeats(reply.rows, reading, held);
  return format({ ...reply, ...about, rows, reading, notices, scrollbars: scrollbars(), nextRef: refCounter.next, endless: endlessKinds() });
});

export const endStep = () => {
  forgetNotices();
  beginTurn();
};

/** Reads the page for the last time in a step. */
export const observe = (request) => {
  const reply = read(request);
  if (reply) endStep();
  return reply;
};
