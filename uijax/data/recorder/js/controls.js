// The keyboard's way to the recorder's own buttons. Every key that a page may need is the task's,
// so the way in is a function key, which the recorder never sends.

const KEY = 'F2';

/**
 * F2 moves the focus to the first button that can be pressed. There Tab, the arrows, Enter and
 * Space work as on any page, and F2, Escape or a press gives the keyboard back to the task.
 *
 * @param {HTMLElement} panel Holds the buttons.
 * @param {() => void} giveBack Gives the focus back to the task.
 */
export function routeKeyboard(panel, giveBack) {
  const buttons = () =>
    [...panel.querySelectorAll('button')].filter((each) => !each.disabled && each.offsetParent);

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const all = buttons();
    const at = all.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    if (at < 0 && event.key !== KEY) return;
    event.stopPropagation();
    /** @type {Record<string, number | undefined>} */
    const moves = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
    const move = moves[event.key];
    if (at < 0) all[0]?.focus();
    else if (event.key === KEY || event.key === 'Escape') giveBack();
    else if (move) all.at((at + move) % all.length)?.focus();
    else return;
    event.preventDefault();
  }

  addEventListener('keydown', onKey, { capture: true });
  panel.addEventListener(
    'click',
    ({ target }) => target instanceof HTMLButtonElement && giveBack(),
  );
}
