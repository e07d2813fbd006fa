// Draws widgets as ordinary HTML, with habits of markup that change in each episode. The kits of
// real libraries extend this, and replace the widgets that their library has.

import { between, chance, habit, has, usually } from '../habits.js';
import { classOfIcon, GLYPHS, loadIcons, shapesOf } from './icons.js';

/** @import { Widget } from '../types.js' */
/** @typedef {any} VNode A virtual node of Preact, React or Vue. */

/** @type {Record<string, string>} */
const BOX_TAGS = {
  header: 'header',
  navbar: 'nav',
  sidebar: 'nav',
  main: 'main',
  footer: 'footer',
  section: 'section',
  inspector: 'aside',
};
/** @type {Record<string, string>} */
const INPUT_TYPES = { phone: 'tel', slider: 'range' };
/** @type {Record<string, string[]>} For some parts, the classes that hand-written pages give them. */
const CLASSES = {
  plain: ['btn', 'button', 'btn btn-secondary'],
  primary: ['btn btn-primary', 'button primary', 'primary-btn'],
  danger: ['btn btn-danger', 'button destructive'],
  link: ['link', 'text-btn', ''],
  nav: ['nav-item', 'sidebar-item', 'nav-link'],
  item: ['menu-item', 'dropdown-item'],
  fold: ['accordion-header', 'section-toggle', 'collapsible'],
  sort: ['sortable', 'th-sort'],
  switch: ['toggle', 'toggle-switch', 'switch'],
  choice: ['dropdown-trigger', 'custom-select', 'select'],
  option: ['dropdown-item', 'option', 'select-option'],
  row: ['list-item', 'row', 'item'],
  dialog: ['modal', 'dialog'],
};

/**
 * Loads style sheets and classic scripts from `node_modules`, in order.
 * @param {string[]} paths
 */
export async function loadFiles(...paths) {
  for (const path of paths) {
    const url = `/node_modules/${path}`;
    const element = path.endsWith('.css')
      ? Object.assign(document.createElement('link'), { rel: 'stylesheet', href: url })
      : Object.assign(document.createElement('script'), { src: url });
    await new Promise((onload, onerror) => {
      document.head.prepend(Object.assign(element, { onload, onerror }));
    });
  }
}

/** What every kit that draws through Preact needs. */
export const loadBasics = () => Promise.all([loadIcons(), loadFiles('preact/dist/preact.umd.js')]);

/** @type {any} The libraries put their objects here. */
export const globals = window;

export class Kit {
  container = /** @type {HTMLElement} */ (document.getElementById('root'));
  /** Whether `layout.css` also styles the controls, as no library does. */
  isStyled = false;

  /** @type {(tag: any, properties?: object | null, ...children: VNode[]) => VNode} */
  h(tag, properties, ...children) {
    return globals.preact.h(tag, properties, ...children);
  }

  /** @param {VNode} node Or null, to take all away. */
  mount(node) {
    globals.preact.render(node, this.container);
  }

  /** Prepares a new episode, whose habits have been seeded. */
  reset() {
    this.mount(null);
    const isDark = this.isStyled && has('dark', 0.2);
    document.body.dataset.theme = this.isStyled ? (isDark ? 'dark' : 'light') : '';
    document.body.style.cssText = `--hue: ${between('hue', 0, 359)}; --gap: ${between('gap', 4, 12)}px;
      --size: ${between('size', 12, 16)}px; --side: ${between('side', 160, 260)}px`;
  }

  /** @param {Widget} root */
  show(root) {
    this.mount(this.draw(root));
  }

  /**
   * @param {Widget} widget
   * @returns {VNode}
   */
  draw(widget) {
    return /** @type {any} */ (this)[widget.type](widget);
  }

  /** @param {Widget[]} [widgets] */
  drawAll(widgets = []) {
    return widgets.map((widget) => this.draw(widget));
  }

  /** Whether the application declares roles and states. */
  get hasAria() {
    return !this.isStyled || has('aria', 0.55);
  }

  /**
   * The attributes of a part. No observation has `data-l`, which only `layout.css` reads.
   * @type {(name: string, isOn?: boolean) => object}
   */
  part(name, isOn = false) {
    const style = habit('classes', ['named', 'named', 'named', 'hashed', 'none']);
    const hashed = `css-${Math.floor(chance(`class ${name}`) * 36 ** 6).toString(36)}`;
    const own = { named: habit(`class ${name}`, CLASSES[name] ?? [name]), hashed }[style] ?? '';
    const state =
      isOn && style !== 'hashed' ? habit('on class', ['active', 'active', 'selected', 'on']) : '';
    return {
      'data-l': name,
      'data-on': isOn ? '' : undefined,
      className: `${own} ${state}`.trim() || undefined,
    };
  }

  /**
   * A listener that presses the widget, and nothing around it.
   * @param {Widget} widget
   */
  pressing(widget) {
    return (/** @type {Event} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      if (!widget.isDisabled) widget.press?.();
    };
  }

  /** @param {string} [name] */
  icon(name) {
    if (!name) return null;
    const attributes = { className: classOfIcon(name), 'data-l': 'icon' };
    if (has('glyphs', 0.25) && name in GLYPHS)
      return this.h('span', { 'data-l': 'glyph' }, GLYPHS[name]);
    if (has('icon font', 0.3)) return this.h('i', attributes);
    const shapes = shapesOf(name).map(([tag, own]) => this.h(tag, own));
    return this.h('svg', { ...attributes, viewBox: '0 0 24 24', 'aria-hidden': 'true' }, ...shapes);
  }

  /**
   * What names a button that is only an icon. Some applications give it no name.
   * @param {Widget} widget
   */
  naming({ isIconOnly, caption }) {
    const attribute = habit('icon names', ['aria-label', 'aria-label', 'title', 'title', '']);
    return isIconOnly && attribute ? { [attribute]: caption } : {};
  }

  /** @param {Widget} widget */
  box(widget) {
    const { as = '', press, drag, drop } = widget;
    const tag = has('semantic', 0.7) ? (BOX_TAGS[as] ?? 'div') : 'div';
    /** @type {(event: Event) => void} */
    const allow = (event) => event.preventDefault();
    const properties = {
      ...this.part(as, widget.isOn),
      key: as === 'main' || drag ? widget.key : undefined,
      'data-w': widget.id,
      'data-pressed': press ? '' : undefined,
      onClick: press && this.pressing(widget),
      ...(drag && { draggable: true, onDragStart: drag }),
      ...(drop && { onDragOver: allow, onDrop: drop }),
    };
    return this.h(tag, properties, ...this.drawAll(widget.children));
  }

  /** @param {Widget} widget */
  text({ as = '', caption, id }) {
    const headings = has('semantic', 0.7)
      ? { title: 'h1', heading: habit('heading', ['h2', 'h3', 'h4']) }
      : {};
    const tag =
      /** @type {Record<string, string>} */ (headings)[as] ?? habit('text', ['span', 'div']);
    return this.h(
      tag,
      {
        ...this.part(as === 'plain' ? 'text' : as),
        'data-w': id,
        role: as === 'toast' ? 'status' : undefined,
      },
      caption,
    );
  }

  /**
   * @param {Widget} widget
   * @param {object} [more] Further attributes.
   */
  button(widget, more = {}) {
    const { as = '', isOn, isDisabled, caption } = widget;
    const tags = ['link', 'nav'].includes(as)
      ? ['a', 'a', 'div', 'button']
      : ['plain', 'primary', 'danger'].includes(as)
        ? ['button', 'button', 'button', 'div']
        : ['button', 'div', 'div'];
    const tag = habit(`tag ${as}`, tags);
    const states = {
      role: { tab: 'tab', item: 'menuitem' }[as] ?? (tag === 'div' ? 'button' : undefined),
      [{ tab: 'aria-selected', fold: 'aria-expanded', nav: 'aria-current', link: 'aria-current' }[
        as
      ] ?? 'aria-pressed']: widget.type === 'menu' ? undefined : isOn,
      'aria-disabled': isDisabled || undefined,
    };
    const slug = `${caption}`.toLowerCase().replace(/\W+/g, '-');
    const properties = {
      ...this.part(as, isOn),
      ...this.naming(widget),
      ...(this.hasAria && states),
      ...more,
      'data-w': widget.id,
      href: tag === 'a' ? `#/${has('telling addresses') ? slug : ''}` : undefined,
      disabled: tag === 'button' && isDisabled,
      onClick: this.pressing(widget),
    };
    const label = `${caption}${sortArrow(widget)}`;
    const chevron =
      as === 'fold' && has('chevrons') && this.icon(isOn ? 'chevron-down' : 'chevron-right');
    const isWrapped = widget.icon || chevron || has('wrapped captions', 0.3);
    return this.h(
      tag,
      properties,
      this.icon(widget.icon),
      widget.isIconOnly ? null : isWrapped ? this.h('span', null, label) : label,
      chevron || null,
    );
  }

  /** @param {Widget} widget */
  menu(widget) {
    const states = this.hasAria ? { 'aria-haspopup': 'menu', 'aria-expanded': widget.isOn } : {};
    const role = this.hasAria ? 'menu' : undefined;
    const list =
      widget.isOn &&
      this.h('div', { ...this.part('menu'), role }, ...this.drawAll(widget.children));
    return this.h('div', { 'data-l': 'anchor' }, this.button(widget, states), list || null);
  }

  /** @param {Widget} widget */
  tabs({ heads, children }) {
    const bar = this.h(
      'div',
      { ...this.part('tabs'), role: this.hasAria ? 'tablist' : undefined },
      ...this.drawAll(heads),
    );
    return this.h('div', null, bar, ...this.drawAll(children));
  }

  /**
   * The button that closes a dialog. Its `data-closes` tells the teacher so.
   * @param {Widget} dialog
   */
  cross({ id, press }) {
    const isGlyph = has('cross is a glyph');
    const own = {
      type: 'button',
      as: 'link',
      caption: isGlyph ? '×' : 'Close',
      icon: isGlyph ? '' : 'x',
      isIconOnly: !isGlyph,
      press,
    };
    return this.button(own, { 'data-closes': id });
  }

  /** @param {Widget} widget */
  dialog(widget) {
    const states = this.hasAria
      ? { role: 'dialog', 'aria-modal': true, 'aria-label': widget.caption }
      : {};
    const title = this.text({ type: 'text', as: 'heading', caption: widget.caption });
    const content = [
      this.h('div', { 'data-l': 'dialog-head' }, title, this.cross(widget)),
      ...this.drawAll(widget.children),
      this.h('div', { 'data-l': 'toolbar' }, ...this.drawAll(widget.heads)),
    ];
    const own = this.h(
      'div',
      { ...this.part('dialog'), ...states, 'data-w': widget.id },
      ...content,
    );
    return this.h('div', { 'data-l': 'backdrop', key: widget.caption }, own);
  }

  /** @param {Widget} widget */
  field({ as, caption, help, children = [] }) {
    const [control] = children;
    const isLabel = ['input', 'choice', 'toggle'].includes(control.type) && has('labels', 0.6);
    const label = this.h(
      isLabel ? 'label' : 'div',
      { ...this.part('label'), htmlFor: isLabel ? `field-${control.id}` : undefined },
      caption,
    );
    const note = help ? this.text({ type: 'text', as: 'muted', caption: help }) : null;
    const isStacked = as !== 'compact' && control.type !== 'toggle' && has('stacked fields');
    const shape = as === 'compact' ? 'line' : isStacked ? 'stack' : 'field';
    return this.h(
      'div',
      { ...this.part('field'), 'data-l': shape },
      this.h('div', null, label, note),
      this.draw(control),
    );
  }

  /**
   * The attributes and the listeners of a native box.
   * @param {Widget} widget
   */
  inputProperties({ as = '', id, key, caption, value, low, high, change, commit }) {
    const isRanged = as === 'slider' || as === 'number';
    return {
      key,
      id: `field-${id}`,
      'data-w': id,
      type:
        as === 'note'
          ? undefined
          : as === 'search' && has('search is text')
            ? 'text'
            : (INPUT_TYPES[as] ?? as),
      name: has('named boxes') ? `${caption}`.toLowerCase().replace(/\W+/g, '_') : undefined,
      placeholder: as === 'search' || has('placeholders', 0.25) ? caption : undefined,
      ...(isRanged && { min: low, max: high }),
      value,
      onInput: (/** @type {any} */ event) => change?.(event.target.value),
      onChange: () => commit?.(),
      onKeyDown: (/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && commit?.(),
    };
  }

  /** @param {Widget} widget */
  input(widget) {
    return this.h(widget.as === 'note' ? 'textarea' : 'input', {
      ...this.part('input'),
      ...this.inputProperties(widget),
    });
  }

  /** @param {Widget} widget */
  toggle(widget) {
    const { as = '', id, caption, isOn, isLabelled } = widget;
    const common = {
      id: `field-${id}`,
      'data-w': id,
      'aria-label': !isLabelled && this.hasAria ? caption : undefined,
    };
    const isNative = as === 'switch' ? has('native switches', 0.35) : has('native ticks', 0.8);
    const label = isLabelled ? this.h('span', null, caption) : null;
    if (!isNative) {
      const states = this.hasAria
        ? { role: as === 'check' ? 'checkbox' : as, 'aria-checked': isOn }
        : {};
      const mark = this.h(habit('toggle tag', ['div', 'button']), {
        ...this.part(as === 'switch' ? as : 'tick', isOn),
        ...common,
        ...states,
      });
      return this.h(
        'div',
        { 'data-l': 'line', 'data-pressed': '', onClick: this.pressing(widget) },
        mark,
        label,
      );
    }
    const type = as === 'radio' ? as : 'checkbox';
    const mark = this.h('input', { ...common, type, checked: isOn, onChange: widget.press });
    return this.h('label', { 'data-l': 'line', onClick: keepFromRow }, mark, label);
  }

  /** @param {Widget} widget */
  choice(widget) {
    if (usually('choices', `${widget.caption}`, [true, false]))
      return this.nativeChoice(widget, this.part('input'));
    const { id, caption, value, options = [], isOn, change } = widget;
    const states = this.hasAria
      ? {
          role: 'combobox',
          'aria-haspopup': 'listbox',
          'aria-expanded': isOn,
          'aria-label': caption,
        }
      : {};
    const items = options.map((option) => {
      const own = this.hasAria ? { role: 'option', 'aria-selected': option === value } : {};
      const onClick = this.pressing({ type: 'button', press: () => change?.(option) });
      return this.h(
        'div',
        { ...this.part('option', option === value), ...own, 'data-option': '', onClick },
        option,
      );
    });
    const list =
      isOn &&
      this.h('div', { ...this.part('menu'), role: this.hasAria ? 'listbox' : undefined }, ...items);
    const shown = [
      this.h('span', null, value || 'Select…'),
      has('chevrons') ? this.icon('chevron-down') : null,
    ];
    const opener = this.h(
      'div',
      { ...this.part('choice'), ...states, 'data-w': id, onClick: this.pressing(widget) },
      ...shown,
    );
    return this.h('div', { 'data-l': 'anchor' }, opener, list || null);
  }

  /** @type {(widget: Widget, attributes: object) => VNode} */
  nativeChoice({ id, key, value, options = [], change }, attributes) {
    const items = options.map((option) => this.h('option', { value: option }, option));
    const blank = value ? null : this.h('option', { value: '' }, 'Select…');
    const onChange = (/** @type {any} */ event) => change?.(event.target.value);
    return this.h(
      'select',
      { ...attributes, key, id: `field-${id}`, 'data-w': id, value, onChange },
      blank,
      ...items,
    );
  }

  /**
   * @param {Widget} widget
   * @param {object} [attributes] Of the table.
   */
  table({ heads = [], children = [] }, attributes = this.part('table')) {
    const head = this.h('tr', null, ...heads.map((each) => this.h('th', null, this.draw(each))));
    const rows = children.map((row) => {
      const cells = (row.children ?? []).map((each) => this.h('td', null, this.draw(each)));
      const pressed = row.press && { onClick: this.pressing(row), 'data-pressed': '' };
      return this.h('tr', { key: row.key, 'data-w': row.id, ...pressed }, ...cells);
    });
    return this.h('table', attributes, this.h('thead', null, head), this.h('tbody', null, ...rows));
  }
}

/** @param {Event} event A click on a control in a row, which must not open the row. */
export const keepFromRow = (event) => event.stopPropagation();

/** @param {Widget} head */
export const sortArrow = ({ value }) => ({ ascending: ' ▲', descending: ' ▼' })[`${value}`] ?? '';
