// Plays the oracle's episodes inside a generated site's page, and times only the site's own script,
// its style, its layout and the oracle. Nothing is read or sent, and no input is real.
/**
 * @param {object[]} setups Each is what `startSite` takes.
 * @param {number} stepMs
 * @param {number} stepLimit
 */
async (setups, stepMs, stepLimit) => {
  const uijax = /** @type {any} */ (window).__uijax;
  const send = (/** @type {Element} */ target, /** @type {string} */ type, key = '') =>
    target.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, cancelable: true }));

  /** @param {{type: string, targets: any[], text: string, to: Element}} move */
  function perform({ type, targets: [target], text, to }) {
    if (type === 'CLICK_ON') target.click();
    if (type === 'PRESS_KEY' && send(target, 'keydown', 'Enter')) target.form?.requestSubmit();
    if (type === 'DRAG') {
      send(target, 'mousedown');
      send(to, 'mouseup');
    }
    if (type === 'FILL') {
      target[target.isContentEditable ? 'textContent' : 'value'] = text;
      send(target, 'input');
      send(target, 'change');
    }
  }

  const played = { steps: 0, seconds: 0 };
  for (const setup of setups) {
    const began = uijax.realNow();
    uijax.startSite(setup);
    for (let steps = 1; steps <= stepLimit; steps++) {
      await uijax.settle({ ms: stepMs, endless: [] });
      document.body.getBoundingClientRect();
      const [move] = uijax.rightMoves();
      if (move.type !== 'FINISH') {
        perform(move);
        continue;
      }
      // One that needs real input, as a date does that is not in the ISO form, is left out.
      if (uijax.judgeSite(move.text).done[0] === 1) {
        played.steps += steps;
        played.seconds += (uijax.realNow() - began) / 1000;
      }
      break;
    }
  }
  return played;
};
