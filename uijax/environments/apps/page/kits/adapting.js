// What several kits need to fit their library to the widgets.

import { chance } from '../habits.js';
import { globals } from './kit.js';

/** @import { Widget } from '../types.js' */
/** @import { VNode } from './kit.js' */

/**
 * Starts a plugin in an element. `current` gives the widget of the latest draw, and `update` is
 * called after each draw.
 * @typedef {(element: HTMLElement, current: () => Widget) => {update(): void, stop(): void}} Start
 */

/** A component of Preact that leaves the inside of its element to a plugin. */
class Host {
  /** @type {any} Preact sets this and `base`. */
  props;
  /** @type {any} */
  base;
  /** @type {ReturnType<Start> | undefined} */
  plugin;

  componentDidMount() {
    seedRandom(this.props.widget);
    this.plugin = this.props.start(this.base, () => this.props.widget);
    this.plugin?.update();
  }

  componentDidUpdate() {
    this.plugin?.update();
  }

  componentWillUnmount() {
    this.plugin?.stop();
  }

  render() {
    return globals.preact.h('div', { ...this.props.attributes, 'data-w': this.props.widget.id });
  }
}

/**
 * A widget that a plugin draws. The plugin starts anew if the widget's options or columns change.
 * @type {(widget: Widget, start: Start, attributes?: object) => VNode}
 */
export function hosted(widget, start, attributes) {
  const key = [widget.key, widget.options, widget.heads?.map((head) => head.caption)].join('|');
  return globals.preact.h(Host, { key, widget, start, attributes });
}

/**
 * Moves what each open fold shows into its `children`, for libraries in which the two are one part.
 * @type {(widgets: Widget[]) => Widget[]}
 */
export function withWholeFolds(widgets) {
  const isOpen = (/** @type {number} */ i) => widgets[i]?.as === 'fold' && widgets[i].isOn;
  return widgets.flatMap((widget, i) => {
    if (isOpen(i - 1)) return [];
    return isOpen(i) ? { ...widget, children: widgets[i + 1].children } : widget;
  });
}

/**
 * Has the ids that a plugin makes with `Math.random` repeat with the episode's seed. It must come
 * just before they are made, as jQuery's selectors draw numbers too.
 * @param {Widget} widget
 */
export function seedRandom({ id }) {
  let count = 0;
  Math.random = () => chance(`random ${id} ${count++}`);
}

/** @type {(day: Date) => string} */
export const isoOf = (day) => day.toLocaleDateString('sv');

/**
 * The day that a text names in full, as `2027-03-06`, `March 6, 2027` or `6 March 2027` do.
 * @param {string} [text]
 */
export function dayIn(text = '') {
  if (!/^(\d{4}-\d\d-\d\d|[a-z]+ \d\d?,? \d{4}|\d\d? [a-z]+ \d{4})$/i.test(text)) return undefined;
  const day = new Date(`${text} 12:00`);
  return Number.isNaN(day.getTime()) ? undefined : day;
}

/**
 * Passes what is typed in a date picker's box on to its widget. A whole date closes the calendar,
 * which would otherwise cover the controls below.
 * @type {(box: HTMLInputElement, current: () => Widget, close: () => void) => void}
 */
export function followTypedDate(box, current, close) {
  box.addEventListener('input', () => {
    const day = dayIn(box.value);
    if (day || !box.value) current().change?.(day ? isoOf(day) : '');
    if (day) close();
  });
  box.addEventListener('blur', () => current().commit?.());
  box.addEventListener('keydown', ({ key }) => key === 'Enter' && current().commit?.());
}

/** @param {Widget} [widget] */
const isEntry = (widget) => widget?.type === 'button' && widget.as === 'nav';

/**
 * Neighbouring entries of the navigation make one menu, and a fold takes in what it shows.
 * @param {{draw(widget: Widget): VNode, fold(head: Widget, shown?: Widget): VNode,
 *   navigation(entries: Widget[], mode: string): VNode}} kit
 * @param {Widget[]} widgets
 * @param {string} mode Of such a menu. Without one, the entries stay apart.
 */
export function drawGrouped(kit, widgets, mode) {
  return widgets.map((widget, i) => {
    if (widget.as === 'fold') return kit.fold(widget, widget.isOn ? widgets[i + 1] : undefined);
    if (widget.as === 'folded' && widgets[i - 1]?.as === 'fold') return null;
    if (!isEntry(widget) || !mode) return kit.draw(widget);
    if (isEntry(widgets[i - 1])) return null;
    const end = widgets.findIndex((each, j) => j > i && !isEntry(each));
    return kit.navigation(widgets.slice(i, end < 0 ? undefined : end), mode);
  });
}
