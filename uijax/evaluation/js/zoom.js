// Scales the viewer's picture within its scrolling box: to fit, to full size, or to the target.

import { LARGE_PX } from './drawing.js';

/** @typedef {import('./drawing.js').Box} Box */

const MOST_ENLARGED = 3; // A small screen is fitted at no more than this scale.

const KEYS = new Map([
  ['f', 'fit'],
  ['1', 'full'],
  ['t', 'target'],
]);

export class Zoom {
  #box;
  #picture;
  #buttons;
  #mode = 'fit';
  #size = [1, 1];
  /** @type {Box | undefined} */
  #target;

  /**
   * @param {HTMLElement} box Scrolls, and has a `max-height`.
   * @param {SVGElement} picture
   * @param {HTMLElement[]} buttons Each has its mode in `data-zoom`.
   */
  constructor(box, picture, buttons) {
    this.#box = box;
    this.#picture = picture;
    this.#buttons = buttons;
    for (const button of buttons) button.onclick = () => this.#choose(button.dataset.zoom ?? 'fit');
    picture.addEventListener('click', (event) => this.#onClick(event));
    document.addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('resize', () => this.#apply());
  }

  /** Whether the arrow keys are needed to move about the picture. */
  get isPanning() {
    const box = this.#box;
    return document.activeElement === box && box.scrollWidth > box.clientWidth;
  }

  /** @param {{size: [number, number], target?: Box}} drawn What the picture holds now. */
  show({ size, target }) {
    this.#size = size;
    this.#target = target;
    this.#picture.setAttribute('viewBox', `0 0 ${size.join(' ')}`);
    this.#apply();
  }

  /**
   * @param {string} mode
   * @param {Box} [centre] What to keep in the middle, if not the target.
   */
  #choose(mode, centre) {
    this.#mode = mode;
    this.#apply(centre);
  }

  #apply(centre = this.#target) {
    for (const button of this.#buttons) {
      button.setAttribute('aria-pressed', `${button.dataset.zoom === this.#mode}`);
    }
    const [box, scale] = [this.#box, this.#scale(centre)];
    Object.assign(this.#picture.style, {
      width: `${Math.floor(this.#size[0] * scale)}px`,
      height: `${Math.floor(this.#size[1] * scale)}px`,
      imageRendering: scale >= 2 && this.#size[0] <= LARGE_PX ? 'pixelated' : 'auto',
      cursor: this.#mode === 'fit' ? 'zoom-in' : 'zoom-out',
    });
    if (!centre) return;
    const [left, top, width, height] = centre.map((length) => length * scale);
    // Of a target that is larger than the box, the start is shown.
    box.scrollTo(
      left - Math.max(box.clientWidth - width, 0) / 2,
      top - Math.max(box.clientHeight - height, 0) / 2,
    );
  }

  /** @param {Box} [centre] */
  #scale(centre) {
    if (this.#mode === 'full') return 1;
    const [width, height] = this.#size;
    const room = [this.#box.offsetWidth, Number.parseFloat(getComputedStyle(this.#box).maxHeight)];
    const most = width > LARGE_PX ? 1 : MOST_ENLARGED;
    const largest = Math.min(room[0] / width, room[1] / height, most);
    const fitted = largest < 2 ? largest : Math.floor(largest); // A whole number keeps it sharp.
    if (this.#mode === 'fit' || !centre) return fitted;
    const whole = 0.9 * Math.min(room[0] / centre[2], room[1] / centre[3]);
    return Math.max(Math.min(Math.max(2 * fitted, 1.25), whole), fitted, 1);
  }

  /** @param {MouseEvent} event */
  #onClick({ clientX, clientY }) {
    const { left, top, width } = this.#picture.getBoundingClientRect();
    const scale = width / this.#size[0];
    const closer = scale < 0.95 ? 'full' : 'target';
    const point = /** @type {Box} */ ([(clientX - left) / scale, (clientY - top) / scale, 0, 0]);
    this.#choose(this.#mode === 'fit' ? closer : 'fit', point);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const mode = KEYS.get(event.key.toLowerCase());
    if (!mode || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault(); // A list that has the focus would jump to an option.
    this.#choose(mode);
  }
}
