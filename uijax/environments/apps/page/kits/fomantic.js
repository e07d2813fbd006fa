// Fomantic UI's style sheet and markup, with its jQuery dropdown and calendar.

import { habit, has } from '../habits.js';
import { dayIn, followTypedDate, hosted, isoOf, withWholeFolds } from './adapting.js';
import { globals, Kit, keepFromRow, loadBasics, loadFiles } from './kit.js';

/** @import { Widget } from '../types.js' */
/** @import { Start } from './adapting.js' */
/** @import { VNode } from './kit.js' */

const MODULES = ['transition', 'popup', 'dropdown', 'calendar'];
/** @type {Record<string, string>} */
const BUTTONS = { primary: 'primary', danger: 'negative' };
/** @type {Record<string, string>} */
const TOGGLES = { switch: 'toggle', radio: 'radio' };
/** @type {Record<string, [string, string]>} The tag and the classes of each text. */
const TEXTS = {
  title: ['h2', 'ui header'],
  heading: ['h4', 'ui header'],
  badge: ['div', 'ui small label'],
};

/** @param {unknown[]} names Those that are false are left out. */
const classes = (...names) => names.filter(Boolean).join(' ');

/**
 * The dropdown declares no state, so the widget follows it in opening and closing.
 * @type {Start}
 */
function startDropdown(element, current) {
  const { jQuery: $ } = globals;
  const { options = [] } = current();
  const items = options.map((text, i) =>
    $('<div>', { class: 'item', 'data-value': i, 'data-option': '', text }),
  );
  const dropdown = $(element).append(
    '<input type="hidden"><i class="dropdown icon"></i><div class="default text">Select…</div>',
    $('<div class="menu">').append(items),
  );
  let isOpen = false;
  const following = (/** @type {boolean} */ opens) => () => {
    isOpen = opens;
    if (current().isOn !== opens) current().press?.();
  };
  dropdown.dropdown({
    selectOnKeydown: false,
    onShow: following(true),
    onHide: following(false),
    onChange: (/** @type {number} */ i) => current().change?.(options[i]),
  });
  return {
    update() {
      const { value = '', isOn } = current();
      const i = options.indexOf(value);
      if (i < 0) dropdown.dropdown('clear', true);
      else if (dropdown.dropdown('get value') !== `${i}`)
        dropdown.dropdown('set selected', `${i}`, true);
      if (isOpen && !isOn) dropdown.dropdown('hide');
    },
    stop: () => dropdown.dropdown('destroy').remove(),
  };
}

/** @type {Start} */
function startCalendar(element, current) {
  const calendar = globals.jQuery(element);
  calendar.append(
    '<div class="ui input left icon"><i class="calendar icon"></i><input type="text" placeholder="Date"></div>',
  );
  const [box] = calendar.find('input');
  calendar.calendar({
    type: 'date',
    formatter: { date: habit('date format', ['MMMM D, YYYY', 'D MMMM YYYY', 'YYYY-MM-DD']) },
    parser: { date: (/** @type {unknown} */ text) => dayIn(`${text}`) ?? null },
    onSelect: (/** @type {Date} */ day, /** @type {string} */ mode) => {
      if (mode !== 'day') return;
      current().change?.(isoOf(day));
      current().commit?.();
    },
  });
  followTypedDate(box, current, () => calendar.calendar('popup', 'hide'));
  return {
    update() {
      const { id, value } = current();
      box.id = `field-${id}`;
      if (box !== document.activeElement) calendar.calendar('set date', dayIn(value), true, false);
    },
    stop: () => calendar.calendar('popup', 'destroy').calendar('destroy').remove(),
  };
}

class Fomantic extends Kit {
  get size() {
    return habit('control size', ['', 'small', 'tiny']);
  }

  /** @param {Widget[]} [widgets] */
  drawAll(widgets = []) {
    return super.drawAll(withWholeFolds(widgets));
  }

  /** @param {Widget} widget */
  box(widget) {
    const { as = '', children = [] } = widget;
    const look = habit('menus', ['secondary', 'secondary pointing', '']);
    const className = {
      app: classes('ui form', this.size),
      sidebar: classes('ui vertical', look, 'menu'),
      navbar: classes('ui', look, 'menu'),
      card: 'ui fluid card',
      inspector: 'ui segment',
      lane: 'ui secondary segment',
      options: children[0]?.type === 'button' && classes('ui', this.size, 'buttons'),
    }[as];
    const plain = super.box(widget);
    return className ? globals.preact.cloneElement(plain, { className }) : plain;
  }

  /** @param {Widget} widget */
  text(widget) {
    const { as = '', id, caption } = widget;
    if (as === 'toast')
      return this.h('div', { className: 'ui success toast', 'data-l': as, 'data-w': id }, caption);
    if (!TEXTS[as]) return super.text(widget);
    const [tag, className] = TEXTS[as];
    return this.h(tag, { className, 'data-w': id }, caption);
  }

  /**
   * @param {Widget} widget
   * @param {string} tag
   * @param {string} className
   * @param {VNode[]} more What follows its caption.
   */
  pressable(widget, tag, className, ...more) {
    const properties = {
      ...this.naming(widget),
      className,
      'data-w': widget.id,
      'data-pressed': '',
      onClick: this.pressing(widget),
    };
    const caption = widget.isIconOnly ? null : widget.caption;
    return this.h(tag, properties, this.icon(widget.icon), caption, ...more);
  }

  /** @param {Widget} widget */
  buttonClasses({ as = '', isIconOnly, isDisabled }) {
    const look = BUTTONS[as] ?? habit('buttons', ['', 'basic']);
    return classes('ui', this.size, look, isIconOnly && 'icon', isDisabled && 'disabled', 'button');
  }

  /** @param {Widget} widget */
  button(widget) {
    const { as = '', isOn } = widget;
    const state = isOn && 'active';
    if (as === 'fold') return this.accordion(widget);
    if (as === 'link') return this.pressable(widget, 'a', classes(state));
    if (['nav', 'tab', 'item'].includes(as))
      return this.pressable(widget, as === 'item' ? 'div' : 'a', classes(state, 'item'));
    const tag = habit('button tag', ['button', 'button', 'div']);
    return this.pressable(widget, tag, classes(this.buttonClasses(widget), state));
  }

  /** @param {Widget} widget */
  accordion(widget) {
    const { id, caption, isOn, children } = widget;
    const title = this.h(
      'div',
      {
        className: classes(isOn && 'active', 'title'),
        'data-w': id,
        onClick: this.pressing(widget),
      },
      this.h('i', { className: 'dropdown icon' }),
      caption,
    );
    const content = this.h(
      'div',
      { className: classes(isOn && 'active', 'content') },
      this.h('div', { 'data-l': 'folded' }, ...this.drawAll(children)),
    );
    const className = classes('ui fluid', has('styled folds') && 'styled', 'accordion');
    return this.h('div', { className }, title, content);
  }

  /** @param {Widget} widget */
  menu(widget) {
    const { as, isOn, isIconOnly, children } = widget;
    const look = as === 'nav' ? 'ui item' : this.buttonClasses(widget);
    const arrow = isIconOnly ? null : this.h('i', { className: 'dropdown icon' });
    const list = this.h(
      'div',
      { className: classes('menu transition', isOn ? 'visible' : 'hidden') },
      ...this.drawAll(children),
    );
    const className = classes(look, 'floating dropdown', isOn && 'active visible');
    return this.pressable(widget, 'div', className, arrow, list);
  }

  /** @param {Widget} widget */
  tabs({ heads, children = [] }) {
    const isAttached = children.length > 0 && has('attached tabs');
    const bar = isAttached ? 'ui top attached tabular menu' : 'ui secondary pointing menu';
    const panel = classes('ui active tab', isAttached && 'bottom attached segment');
    return this.h(
      'div',
      null,
      this.h('div', { className: bar }, ...this.drawAll(heads)),
      this.h('div', { className: panel }, ...this.drawAll(children)),
    );
  }

  /** @param {Widget} widget */
  dialog(widget) {
    const { id, caption, children, heads = [] } = widget;
    const cross = { className: 'close inside icon', role: 'button', 'aria-label': 'Close' };
    const states = { role: 'dialog', 'aria-modal': true, 'aria-label': caption };
    const modal = this.h(
      'div',
      { className: 'ui small modal visible active', ...states, 'data-w': id },
      this.h('i', { ...cross, 'data-closes': id, onClick: this.pressing(widget) }),
      this.h('div', { className: 'header' }, caption),
      this.h('div', { className: 'content' }, ...this.drawAll(children)),
      heads.length > 0 && this.h('div', { className: 'actions' }, ...this.drawAll(heads)),
    );
    return this.h('div', { key: caption, className: 'ui page modals dimmer active' }, modal);
  }

  /** @param {Widget} widget */
  field({ as, caption, help, children: [control] = [] }) {
    const note = help && this.text({ type: 'text', as: 'muted', caption: help });
    if (control.type === 'toggle')
      return this.h(
        'div',
        { className: 'field' },
        this.toggle({ ...control, isLabelled: true }),
        note,
      );
    const htmlFor =
      control.type === 'input' && has('labels', 0.6) ? `field-${control.id}` : undefined;
    // A dropdown that searches would give its label a random id.
    const id = control.type === 'choice' ? `${caption}-label`.replace(/\W+/g, '-') : undefined;
    const isInline = as === 'compact' || control.type === 'text';
    return this.h(
      'div',
      { className: classes(isInline && 'inline', 'field') },
      this.h('label', { id, htmlFor }, caption),
      this.draw(control),
      note,
    );
  }

  /** @param {Widget} widget */
  input(widget) {
    const { as } = widget;
    if (as === 'date') return hosted(widget, startCalendar, { className: 'ui calendar' });
    const properties = this.inputProperties(widget);
    if (as === 'note') return this.h('textarea', { ...properties, rows: 3 });
    const box = this.h('input', properties);
    if (as !== 'search') return box;
    const icon = this.h('i', { className: 'search icon' });
    return this.h('div', { className: 'ui icon input' }, box, icon);
  }

  /** @param {Widget} widget */
  toggle({ as = '', id, caption, isOn, isLabelled, press }) {
    const box = this.h('input', {
      id: `field-${id}`,
      type: as === 'radio' ? as : 'checkbox',
      'aria-label': !isLabelled && caption ? caption : undefined,
      checked: isOn,
      onChange: press,
    });
    const label = this.h('label', { htmlFor: `field-${id}` }, isLabelled && caption);
    const className = classes('ui', !isLabelled && 'fitted', TOGGLES[as], 'checkbox');
    return this.h('div', { className, 'data-w': id, onClick: keepFromRow }, box, label);
  }

  /** @param {Widget} widget */
  choice(widget) {
    const className = classes('ui', has('lists search', 0.35) && 'search', 'selection dropdown');
    return hosted(widget, startDropdown, { className });
  }

  /** @param {Widget} widget */
  table(widget) {
    const { heads = [], children = [] } = widget;
    const cells = heads.map((head) => {
      if (head.as !== 'sort') return this.h('th', null, this.draw(head));
      return this.pressable(head, 'th', classes(head.value && 'sorted', head.value));
    });
    const className = classes(
      'ui compact unstackable',
      habit('tables', ['celled', 'striped', 'very basic']),
      heads.some((head) => head.as === 'sort') && 'sortable',
      children[0]?.press && 'selectable',
      'table',
    );
    const [, body] = super.table({ ...widget, heads: [] }).props.children;
    return this.h('table', { className }, this.h('thead', null, this.h('tr', null, cells)), body);
  }
}

export async function load() {
  await Promise.all([
    loadBasics(),
    loadFiles(
      '../kits/fomantic.css',
      'fomantic-ui-css/semantic.min.css',
      'jquery/dist/jquery.min.js',
      ...MODULES.map((name) => `fomantic-ui-css/components/${name}.min.js`),
    ),
  ]);
  // A font that came during an episode would move its text.
  const fonts = ['1em Lato', 'bold 1em Lato', '1em Icons', '1em Dropdown', '1em Accordion'];
  await Promise.all(fonts.map((font) => document.fonts.load(font, 'a\uf00d')));
  return new Fomantic();
}
