// Which of the elements that show only under the pointer an observation lists.

import { veilsIn } from './hover.js';
import { listeningTest } from './listeners.js';
import { options } from './options.js';
import { inherited } from './reach.js';
import { above, dom, getComputedStyle, Map } from './runtime.js';
import { shownTextOf } from './shown_text.js';

/** @typedef {import('./hover.js').Veil} Veil */

/**
 * @typedef {object} VeiledControl
 * @property {Element} control
 * @property {DOMRect} box Where it would show, or else its revealer's.
 * @property {string} text
 */

const ROLES = 'button link tab option checkbox radio switch combobox menuitem menuitemcheckbox';
const CONTROL = `a[href], button, input:not([type=hidden]), select, textarea, summary,
  ${`${ROLES} menuitemradio`.split(' ').map((role) => `[role=${role}]`)}`;
const MAX_IN_VEIL = 30; // Controls.
const MAX_OFF_SCREEN = 500; // Controls, in the whole page.
const MAX_LOOKED_AT = 300; // Elements of one veil.

/**
 * A transparent element is rendered, and so it is listed with all that it holds, like any other.
 * @param {Veil} veil
 */
const isRendered = (veil) => veil.ways.every((way) => way === 'opacity');

/** @param {Element} element */
function hasOwnPointer(element) {
  const isPointer = (/** @type {Element} */ each) => getComputedStyle(each).cursor === 'pointer';
  return isPointer(element) && !isPointer(above(element));
}

/** The veils of one snapshot. */
export class Veils {
  /** @type {Map<Element, Veil>} */
  #veils = new Map();
  #listening = listeningTest();
  #offScreen = 0;
  #over = inherited((/** @type {Element} */ element, /** @type {Veil | null} */ outer) => {
    return outer && !isRendered(outer) ? outer : (this.#veils.get(element) ?? outer);
  }, null);

  /**
   * Finds those of a document or a shadow root, before its elements are listed.
   * @param {Document | ShadowRoot} root
   */
  enter(root) {
    for (const veil of veilsIn(root)) this.#veils.set(veil.element, veil);
  }

  /**
   * The veil that is this element or lies around it.
   * @param {Element} element
   * @returns {Veil | null}
   */
  over(element) {
    return this.#veils.size ? this.#over(element) : null;
  }

  /**
   * Whether the element is a veil whose contents are not rendered.
   * @param {Element} element
   */
  conceals(element) {
    const veil = this.#veils.get(element);
    return veil !== undefined && !isRendered(veil);
  }

  /**
   * The controls to list for an element that `conceals` them. Its texts are no part of the page.
   * @param {Element} element
   * @returns {VeiledControl[]}
   */
  controlsIn(element) {
    const { revealer, ways } = /** @type {Veil} */ (this.#veils.get(element));
    if (!dom(revealer).checkVisibility({ visibilityProperty: true })) return [];
    const around = dom(revealer).getBoundingClientRect();
    const isOffScreen = around.bottom < 0 || around.top > options.screen[1];
    if (!around.width || !around.height) return [];
    if (isOffScreen && this.#offScreen >= Math.min(MAX_OFF_SCREEN, options.maxElements / 10)) {
      return [];
    }
    const controls = this.#controlsUnder(element, revealer).slice(0, MAX_IN_VEIL);
    if (isOffScreen) this.#offScreen += controls.length;
    return controls.map((control) => {
      const own = dom(control).getBoundingClientRect();
      const isInPlace = own.width && own.height && !ways.includes('place');
      return { control, box: isInPlace ? own : around, text: shownTextOf(control) };
    });
  }

  /**
   * @param {Element} top
   * @param {Element} revealer
   */
  #controlsUnder(top, revealer) {
    let left = MAX_LOOKED_AT;
    const { visibility } = getComputedStyle(top);
    /** @type {(element: Element) => Element[]} */
    const search = (element) => {
      const [node, style, veil] = [
        dom(element),
        getComputedStyle(element),
        this.#veils.get(element),
      ];
      const isHidden =
        style.display === 'none' || ![visibility, 'visible'].includes(style.visibility);
      // A menu within the menu waits for the pointer to reach its own item.
      const waits = veil && !isRendered(veil) ? veil.revealer !== revealer : isHidden;
      if (left-- <= 0 || waits || node.matches('[role=tooltip], template')) return [];
      if (node.matches(CONTROL)) return [element];
      const inner = [...node.children, ...(node.shadowRoot?.children ?? [])].flatMap(search);
      if (inner.length) return inner;
      const takesClicks = this.#listening(element).presses || hasOwnPointer(element);
      return takesClicks || node.tabIndex >= 0 ? [element] : [];
    };
    return search(top);
  }
}
