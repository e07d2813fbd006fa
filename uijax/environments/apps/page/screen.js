// What can be operated now, and the single moves that operate it.

import { isSameValue } from './store.js';
import { allIn } from './views/basics.js';

/** @import { Value, Widget } from './types.js' */

/**
 * An action. Any of its `targets` will do.
 * @typedef {{type: string, targets: Element[], text?: string, key?: string, to?: Element}} Move
 */

const BOXES = 'input:not([type=hidden]), textarea, select, [role=slider]';
const PRESSED = 'button, a, input, [role=button], [role=switch], [role=checkbox], [role=radio]';
const OPTIONS = '[role=option], [data-option]';

/** @type {(root: Element | ShadowRoot) => Element[]} Those in shadow roots too. */
const deepIn = (root) =>
  [...root.querySelectorAll('*')].flatMap((each) => [
    each,
    ...(each.shadowRoot ? deepIn(each.shadowRoot) : []),
  ]);

/** @param {Element} element */
function isDrawn(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true });
}

/**
 * The element itself or the first in it that matches, if one is drawn.
 * @type {(element: Element, selector: string) => Element}
 */
function partOf(element, selector) {
  const inside = [...(element.shadowRoot ? deepIn(element.shadowRoot) : []), ...deepIn(element)];
  return [element, ...inside].find((each) => each.matches(selector) && isDrawn(each)) ?? element;
}

/** @type {(widget: Widget) => Widget[]} */
function shownIn(widget) {
  const isClosed = widget.type === 'menu' && !widget.isOn;
  const inner = isClosed ? [] : [...(widget.heads ?? []), ...(widget.children ?? [])];
  return [widget, ...inner.flatMap(shownIn)];
}

export class Screen {
  /** @param {Widget} root */
  constructor(root) {
    /** All that are drawn, also behind a dialog. */
    this.drawn = shownIn(root);
    this.dialog = this.drawn.findLast((widget) => widget.type === 'dialog');
    /** Those that can be reached. */
    this.widgets = this.dialog ? shownIn(this.dialog) : this.drawn;
  }

  /** @param {string} key */
  named(key) {
    return this.widgets.filter((widget) => widget.key === key);
  }

  /** @param {string} key */
  has(key) {
    return this.widgets.some((widget) => widget.key === key);
  }

  /** @param {string} key */
  leadingTo(key) {
    return this.widgets.filter((widget) => widget.leads?.includes(key));
  }

  /** @param {Widget} widget */
  elementOf(widget) {
    const element = document.querySelector(`[data-w="${widget.id}"]`);
    if (!element) throw new Error(`The kit has not marked the ${widget.type} ${widget.caption}.`);
    return element;
  }

  /**
   * A click on any of these widgets, or first on what closes a list that covers it.
   * @param {Widget[]} widgets
   * @returns {Move[]}
   */
  press(...widgets) {
    if (!widgets.length) return [];
    const targets = widgets.map((widget) =>
      partOf(this.elementOf(widget), widget.type === 'text' ? ':not(*)' : PRESSED),
    );
    return this.uncovering(widgets[0], { type: 'CLICK_ON', targets });
  }

  /** @type {(widget: Widget, move: Move) => Move[]} */
  uncovering(widget, move) {
    const popup = this.widgets.find(
      (each) =>
        (each.type === 'menu' && each.isOn) || (each.type === 'choice' && this.isListOpen(each)),
    );
    if (!popup || popup === widget || popup.children?.includes(widget)) return [move];
    const own = this.elementOf(widget);
    const { left, top, width, height } = move.targets[0].getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!hit || own.contains(hit) || hit.contains(own)) return [move];
    return [{ type: 'CLICK_ON', targets: [this.openerOf(popup)] }];
  }

  /** @param {Widget} widget */
  openerOf(widget) {
    return partOf(this.elementOf(widget), `[role=combobox], ${PRESSED}`);
  }

  /** @param {Widget} choice */
  isListOpen(choice) {
    return (
      choice.isOn || partOf(this.elementOf(choice), '[aria-expanded=true]').ariaExpanded === 'true'
    );
  }

  /** @returns {Move[]} */
  closeDialog() {
    if (!this.dialog) return [];
    const buttons = this.widgets.filter(({ key }) => key === 'close' || key?.startsWith('cancel|'));
    const cross = document.querySelector(`[data-closes="${this.dialog.id}"]`);
    const targets = [...buttons.map((each) => this.elementOf(each)), ...(cross ? [cross] : [])];
    return this.uncovering(buttons[0] ?? this.dialog, {
      type: 'CLICK_ON',
      targets: targets.map((each) => partOf(each, PRESSED)),
    });
  }

  /**
   * The moves that bring a control to a value, or none if it has that.
   * @param {Widget} widget
   * @param {Value} value
   * @param {string} [typed] The value as the instruction spells it.
   * @returns {Move[]}
   */
  enter(widget, value, typed = `${value}`) {
    if (widget.type === 'toggle') return widget.isOn === (value === 'on') ? [] : this.press(widget);
    if (widget.type === 'box' || widget.type === 'tabs') {
      const options = allIn([widget]).filter((each) => each.option !== undefined);
      const isWanted = (/** @type {Widget} */ { option }) => [value].flat().includes(`${option}`);
      const wrong = options.filter((option) =>
        Array.isArray(value) ? isWanted(option) !== option.isOn : isWanted(option) && !option.isOn,
      );
      const shown = wrong.filter((option) => this.widgets.includes(option));
      if (shown.length || !wrong.length) return shown.flatMap((option) => this.press(option));
      return this.press(...this.leadingTo(`${wrong[0].key}`));
    }
    if (isSameValue(widget.value ?? '', value)) return [];
    const box = partOf(this.elementOf(widget), BOXES);
    if (widget.type === 'input' || box.localName === 'select') {
      const text = box.matches('select, [type=date]') ? `${value}` : typed;
      return this.uncovering(widget, { type: 'FILL', targets: [box], text });
    }
    const options = this.isListOpen(widget) ? [...document.querySelectorAll(OPTIONS)] : [];
    const option = options.find((each) => each.textContent?.trim() === value && isDrawn(each));
    if (option) return [{ type: 'CLICK_ON', targets: [option] }];
    return this.uncovering(widget, { type: 'CLICK_ON', targets: [this.openerOf(widget)] });
  }

  /**
   * @param {Widget} input
   * @returns {Move[]}
   */
  pressEnter(input) {
    return [{ type: 'PRESS_KEY', key: '<Enter>', targets: [partOf(this.elementOf(input), BOXES)] }];
  }

  /**
   * An answer that is read from these widgets.
   * @type {(text: string, widgets: Widget[]) => Move[]}
   */
  answer(text, widgets) {
    return [{ type: 'FINISH', text, targets: widgets.map((widget) => this.elementOf(widget)) }];
  }
}
