// @ts-nocheck
// Sliders and colour pickers.

import { all, boxOf, click, dragBy, fill, key, one, tick } from '../moves.js';
import { define } from '../oracle.js';
import { focused } from '../runtime.js';

const FINE_PIXELS = 4.2; // A bin of the cursor. The arrow keys do what is finer.
const FEW_KEYS = 6; // They also do this much, as a drag is a guess while the range is unknown.

function slide(target, wanted) {
  const { min, max, value, orientation } = $(target).slider('instance').options;
  if (value === +wanted) return null;
  const [handle, { width, height }] = [one(`${target} .ui-slider-handle`), boxOf(target)];
  const share = (wanted - value) / (max - min);
  const upright = orientation === 'vertical';
  const pixels = share * (upright ? -height : width);
  if (Math.abs(pixels) > FINE_PIXELS && Math.abs(wanted - value) > FEW_KEYS) {
    return dragBy(handle, upright ? [0, pixels] : [pixels, 0]);
  }
  const [less, more] = upright ? ['<ArrowDown>', '<ArrowUp>'] : ['<ArrowLeft>', '<ArrowRight>'];
  return focused() === handle ? key(share > 0 ? more : less) : click(handle);
}

define('use-slider', ({ fields }) => slide('#slider', fields.target) ?? click('#subbtn'));

define('use-slider-2', ({ fields }) => {
  const moves = [1, 2, 3].map((n) => slide(`#slider-${n}`, fields[`n${n}`]));
  return moves.find(Boolean) ?? click('#subbtn');
});

define('form-sequence', ({ fields }) => {
  const ticks = all('input').map((box, i) => tick(box, i + 1 === +fields['checkbox target']));
  return slide('#slider', fields['slider target']) ?? ticks.find(Boolean) ?? click('#subbtn');
});

/** Types the colour, as the wheel is too coarse. A click elsewhere takes the wheel off Submit. */
const pick = (hex) =>
  fill('#col', hex.slice(1).toUpperCase()) ?? click('#subbtn') ?? click('#query');

define('use-colorwheel', ({ fields }) => pick(ui_utils.colorNameToHex(fields.target)));

define('use-colorwheel-2', () => pick(one('.cc').getAttribute('style').match(/#\w+/)[0]));
