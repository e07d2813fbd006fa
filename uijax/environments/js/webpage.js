// An ordinary page: real time, and a wait for quiet before each observation.

const SHORT_TIMER_MS = 1000;
const POLL_MS = 10;

const shortTimers = new Set(); // Such as the delay before suggestions appear.
let inTimer = false;
let lastActivity = 0;
let parsed = false; // It stays so when a script writes the document anew.

const touch = () => (lastActivity = uijax.realNow());
const isAnimating = () =>
  uijax.documents().some((doc) =>
    dom(doc).getAnimations().some(
      (animation) =>
        animation.playState === 'running' && animation.effect.getComputedTiming().endTime < Infinity,
    ),
  );

uijax.inEveryWindow((win) => {
  const { setTimeout, clearTimeout } = win;
  win.setTimeout = (handler, delay, ...args) => {
    if (typeof handler !== 'function') return setTimeout.call(win, handler, delay, ...args);
    const run = () => {
      shortTimers.delete(id);
      inTimer = true;
      try {
        handler.apply(win, args);
      } finally {
        inTimer = false;
      }
    };
    const id = setTimeout.call(win, run, delay);
    // A timer set by a timer is most likely polling, which never ends.
    if (!inTimer && !(delay > SHORT_TIMER_MS)) shortTimers.add(id);
    return id;
  };
  win.clearTimeout = win.clearInterval = (id) => {
    shortTimers.delete(id);
    clearTimeout.call(win, id);
  };
});

uijax.isParsed = () => (parsed ||= dom(document).readyState !== 'loading');
uijax.intercept(document, 'readystatechange', uijax.isParsed);

uijax.shows = (text) => Boolean(dom(bodyOf(document))?.innerText?.includes(text));

/** Returns whether the page fell quiet in time. */
uijax.waitForQuiet = async (quietMs, maxMs) => {
  const observer = new MutationObserver(touch);
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  for (const doc of uijax.documents()) observer.observe(doc, changes);
  const deadline = touch() + maxMs;
  while (uijax.realNow() < Math.min(lastActivity + quietMs, deadline)) {
    await uijax.sleep(POLL_MS);
    if (shortTimers.size || uijax.isLoading() || isAnimating()) touch();
  }
  observer.disconnect();
  shortTimers.clear();
  return lastActivity + quietMs <= deadline;
};

uijax.getClipboard = () => uijax.clipboard;
uijax.setClipboard = (text) => void (uijax.clipboard = text);

/** Gives nothing while the page is still arriving. */
uijax.observe = ({ nextRef, pointer, down }) => {
  if (!uijax.isParsed()) return '';
  uijax.nextRef = Math.max(uijax.nextRef, nextRef); // No ref is used twice, even on a new page.
  uijax.paintList();
  if (pointer && options.drawCursor && bodyOf(document)) uijax.drawCursor(...pointer, down);
  const reply = uijax.snapshot(bodyOf(document), { thorough: true });
  return uijax.format({ ...reply, scrollbars: uijax.scrollbars(), nextRef: uijax.nextRef });
};
