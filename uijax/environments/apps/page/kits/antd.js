// Ant Design 5, through React 18.

import { habit, has } from '../habits.js';
import { drawGrouped } from './adapting.js';
import { loadIcons } from './icons.js';
import { globals, Kit, keepFromRow, loadFiles } from './kit.js';

/** @import { Widget } from '../types.js' */
/** @import { VNode } from './kit.js' */

const DATE_FORMATS = ['YYYY-MM-DD', 'MMMM D, YYYY', 'D MMMM YYYY'];
const THEME = { hashed: false, token: { motion: false } };
const WRAPPING = { height: 'auto', whiteSpace: 'normal', textAlign: 'left' };
/** @type {Record<string, string>} */
const BUTTON_TYPES = { primary: 'primary', link: 'link', nav: 'text' };
/** @type {Record<string, string>} */
const SORT_ORDERS = { ascending: 'ascend', descending: 'descend' };

/** @type {any} */
let React;
/** @type {any} */
let antd;
let idCount = 0;

export async function load() {
  // React's scheduler prefers this to messages, which come in real time and so would not repeat.
  globals.setImmediate = (/** @type {() => void} */ work) => queueMicrotask(work);
  await Promise.all([
    loadIcons(),
    loadFiles('react/umd/react.production.min.js', 'react-dom/umd/react-dom.production.min.js'),
  ]);
  delete globals.setImmediate;
  React = globals.React;
  // React's own count of ids runs on from one episode to the next.
  React.useId = () => React.useState(() => `:r${idCount++}:`)[0];
  await loadFiles('dayjs/dayjs.min.js', 'antd/dist/antd.min.js');
  antd = globals.antd;
  return new AntKit();
}

/**
 * Holds what has been entered until the next draw, as React would else put the old value back.
 * @param {{widget: Widget, render: (value: string, edit: (value: string) => void) => VNode}} properties
 */
function Edited({ widget, render }) {
  const [last, setLast] = React.useState(null);
  return render(last?.widget === widget ? last.value : widget.value, (value) => {
    setLast({ widget, value });
    widget.change?.(value);
  });
}

/**
 * A date picker that takes a date, and closes, as soon as all of it is typed.
 * @param {{value: string, edit: (value: string) => void}} properties
 */
function DateBox({ value, edit, ...more }) {
  const [open, onOpenChange] = React.useState(false);
  return React.createElement(antd.DatePicker, {
    ...more,
    open,
    onOpenChange,
    allowClear: false,
    format: DATE_FORMATS,
    value: value ? globals.dayjs(value) : null,
    onCalendarChange: (/** @type {any} */ day) => {
      edit(day?.format(DATE_FORMATS[0]) ?? '');
      onOpenChange(false);
    },
  });
}

class AntKit extends Kit {
  root = globals.ReactDOM.createRoot(this.container);

  /** @type {Kit['h']} */
  h(tag, properties, ...children) {
    return React.createElement(tag, properties, ...children);
  }

  /** @param {VNode} node */
  mount(node) {
    const settings = {
      theme: THEME,
      wave: { disabled: true },
      virtual: false,
      componentSize: habit('controls', ['middle', 'middle', 'small']),
      variant: habit('variant', ['outlined', 'outlined', 'filled']),
    };
    const app = node && this.h(antd.ConfigProvider, settings, this.h(antd.App, null, node));
    globals.ReactDOM.flushSync(() => this.root.render(app));
  }

  reset() {
    super.reset();
    idCount = 0;
  }

  /**
   * @param {Widget[]} [widgets]
   * @param {string} [mode] Of the navigation's menus.
   */
  drawAll(widgets = [], mode = 'inline') {
    return drawGrouped(this, widgets, mode);
  }

  /** @type {(entries: Widget[], mode: string) => VNode} */
  navigation(entries, mode) {
    return this.h(antd.Menu, {
      ...this.menuProperties(entries),
      mode,
      inlineIndent: 12,
      disabledOverflow: true,
      style: { border: 0, background: 'none' },
    });
  }

  /** @param {Widget[]} buttons */
  menuProperties(buttons) {
    return {
      id: `menu-${buttons[0]?.id}`,
      selectedKeys: buttons.flatMap(({ isOn }, i) => (isOn ? `${i}` : [])),
      items: buttons.map((each, i) => ({
        ...this.naming(each),
        key: `${i}`,
        'data-w': each.id,
        icon: this.icon(each.icon),
        label: each.isIconOnly ? null : each.caption,
        disabled: each.isDisabled,
      })),
      onClick: (/** @type {any} */ { key, domEvent }) => this.pressing(buttons[key])(domEvent),
    };
  }

  /** @type {(head: Widget, content?: Widget) => VNode} */
  fold({ id, caption, icon, isOn, press }, content) {
    const label = this.h(antd.Space, { 'data-w': id }, this.icon(icon), caption);
    return this.h(antd.Collapse, {
      size: 'small',
      ghost: has('bare folds'),
      activeKey: isOn ? 'fold' : [],
      onChange: press,
      items: [{ key: 'fold', label, children: content && this.draw(content) }],
    });
  }

  /** @param {Widget} widget */
  box(widget) {
    const { as = '', id, key, children } = widget;
    if (['header', 'navbar', 'corner'].includes(as)) {
      const content = this.drawAll(children, as === 'navbar' ? 'horizontal' : '');
      return this.h('div', { ...this.part(as), 'data-w': id }, ...content);
    }
    if (as !== 'card') return super.box(widget);
    const properties = {
      key: widget.drag && key,
      hoverable: Boolean(widget.press),
      styles: { body: { padding: 0, height: '100%' } },
    };
    const content = React.cloneElement(super.box(widget), {
      style: { border: 0, height: '100%', boxSizing: 'border-box' },
    });
    return this.h(antd.Card, properties, content);
  }

  /** @param {Widget} widget */
  text(widget) {
    const { as, id, caption } = widget;
    if (as === 'badge') {
      const color = habit(`colour ${caption}`, ['default', 'blue', 'green', 'orange', 'purple']);
      return this.h('span', null, this.h(antd.Tag, { 'data-w': id, color }, caption));
    }
    if (as === 'title' || as === 'heading') {
      const properties = { 'data-w': id, level: as === 'title' ? 3 : 5, style: { margin: 0 } };
      return this.h(antd.Typography.Title, properties, caption);
    }
    if (as !== 'toast') return super.text(widget);
    return this.h(
      'div',
      { 'data-l': as, 'data-w': id, style: { background: 'none' } },
      this.h(antd.Alert, { message: caption, showIcon: true }),
    );
  }

  /** @type {Kit['button']} */
  button(widget, more = {}) {
    const { as = '', id, caption, icon, isIconOnly, isOn, isDisabled } = widget;
    const properties = {
      ...this.naming(widget),
      'data-w': id,
      type: BUTTON_TYPES[as],
      ...(isOn && widget.type !== 'menu' && { color: 'primary', variant: 'outlined' }),
      size: as === 'link' ? 'small' : undefined,
      danger: as === 'danger',
      disabled: isDisabled,
      icon: this.icon(icon),
      style: as === 'link' && !isIconOnly ? WRAPPING : undefined,
      onClick: this.pressing(widget),
      ...more,
    };
    return this.h(antd.Button, properties, isIconOnly ? null : caption);
  }

  /** @param {Widget} widget */
  menu(widget) {
    const properties = {
      trigger: ['click'],
      open: widget.isOn,
      destroyOnHidden: true,
      menu: {
        ...this.menuProperties(widget.children ?? []),
        style: { maxHeight: 320, overflow: 'auto' },
      },
      // An item has closed the menu by its own press.
      onOpenChange: (/** @type {boolean} */ _, /** @type {any} */ { source }) =>
        source === 'trigger' && widget.press?.(),
    };
    const opener = this.button(widget, { onClick: undefined, 'aria-expanded': widget.isOn });
    return this.h('span', { onClick: keepFromRow }, this.h(antd.Dropdown, properties, opener));
  }

  /** @param {Widget} widget */
  tabs({ id, heads = [], children }) {
    return this.h(antd.Tabs, {
      id: `tabs-${id}`,
      type: habit('tabs', ['line', 'line', 'card']),
      activeKey: `${heads.findIndex((head) => head.isOn)}`,
      onChange: (/** @type {number} */ i) => heads[i].press?.(),
      items: heads.map((head, i) => ({
        key: `${i}`,
        label: this.h('span', { 'data-w': head.id }, head.caption),
        children: head.isOn && this.h(React.Fragment, null, ...this.drawAll(children)),
      })),
    });
  }

  /** @param {Widget} widget */
  dialog({ id, caption, children, heads = [], press }) {
    // The library passes no attributes to its cross.
    const markCross = (/** @type {HTMLElement | null} */ element) =>
      element?.querySelector('.ant-modal-close')?.setAttribute('data-closes', `${id}`);
    const properties = {
      key: caption,
      open: true,
      title: caption,
      width: 600,
      centered: has('centred dialogs', 0.3),
      maskClosable: has('backdrop closes'),
      onCancel: press,
      footer: heads.length ? this.h(antd.Space, null, ...this.drawAll(heads)) : null,
      modalRender: (/** @type {VNode} */ content) =>
        this.h('div', { 'data-w': id, ref: markCross }, content),
    };
    return this.h(antd.Modal, properties, ...this.drawAll(children));
  }

  /** @param {Widget} widget */
  field({ as, caption, help, children = [] }) {
    const [control] = children;
    const isStacked = as !== 'compact' && has('stacked fields');
    const properties = {
      label: caption,
      extra: help || undefined,
      // A click on a list's box would go to its label, which does not open it.
      htmlFor: ['input', 'toggle'].includes(control.type) ? `field-${control.id}` : undefined,
      layout: isStacked ? 'vertical' : 'horizontal',
      labelCol: as === 'compact' || isStacked ? undefined : { flex: '0 0 40%' },
      wrapperCol: as === 'compact' || isStacked ? undefined : { flex: '1 1 0' },
      style: { margin: 0 },
    };
    const item = this.h(antd.Form.Item, properties, this.draw(control));
    return this.h(antd.Form, { component: 'div', labelWrap: as !== 'compact' }, item);
  }

  /** @param {Widget} widget */
  input(widget) {
    /** @type {(value: string, edit: (value: string) => void) => VNode} */
    const render = (value, edit) => this.editor(widget, value, edit);
    return this.h(Edited, { key: widget.key, widget, render });
  }

  /** @type {(widget: Widget, value: string, edit: (value: string) => void) => VNode} */
  editor(widget, value, edit) {
    const { as, id, caption, low: min, high: max } = widget;
    const commit = () => widget.commit?.();
    const onChange = (/** @type {number | null} */ number) => edit(`${number ?? ''}`);
    if (as === 'slider') {
      const slider = this.h(antd.Slider, {
        min,
        max,
        value: Number(value),
        ariaLabelForHandle: caption,
        tooltip: { open: false },
        onChange,
        onChangeComplete: commit,
      });
      return this.h('div', { 'data-w': id, style: { width: 180 } }, slider);
    }
    const { type, name, placeholder } = this.inputProperties(widget);
    const common = { id: `field-${id}`, 'data-w': id, name, placeholder, value, onBlur: commit };
    if (as === 'date') {
      const onKeyDown = (/** @type {KeyboardEvent} */ { key }) => key === 'Enter' && commit();
      return this.h(DateBox, { ...common, edit, onKeyDown });
    }
    if (as === 'number') {
      return this.h(antd.InputNumber, { ...common, min, max, onChange, onPressEnter: commit });
    }
    return this.h(as === 'note' ? antd.Input.TextArea : antd.Input, {
      ...common,
      type,
      prefix: as === 'search' && has('search has an icon') ? this.icon('search') : undefined,
      style: { maxWidth: as === 'search' ? 220 : 360 },
      onChange: (/** @type {any} */ event) => edit(event.target.value),
      onPressEnter: commit,
    });
  }

  /** @param {Widget} widget */
  toggle({ as, id, caption, isOn, isLabelled, press }) {
    const properties = {
      id: `field-${id}`,
      'aria-label': (!isLabelled && caption) || undefined,
      checked: isOn,
      onChange: () => press?.(),
    };
    const component = as === 'switch' ? antd.Switch : as === 'radio' ? antd.Radio : antd.Checkbox;
    const own = this.h(component, properties, isLabelled ? caption : undefined);
    return this.h('span', { 'data-w': id, onClick: keepFromRow }, own);
  }

  /** @param {Widget} widget */
  choice({ id, key, caption, value, options = [], change }) {
    return this.h(antd.Select, {
      key,
      id: `field-${id}`,
      'data-w': id,
      'aria-label': caption,
      value: value || undefined,
      placeholder: 'Select',
      options: options.map((option) => ({ value: option })),
      showSearch: options.length > 8 && has('lists can be searched'),
      popupMatchSelectWidth: false,
      style: { width: 'auto', minWidth: 130 },
      onChange: (/** @type {string} */ option) => change?.(option),
    });
  }

  /** @param {Widget} widget */
  table({ heads = [], children = [] }) {
    const columns = heads.map((head, i) => ({
      key: i,
      render: (/** @type {unknown} */ _, /** @type {any} */ { row }) => this.draw(row.children[i]),
      ...(head.as === 'sort'
        ? {
            title: this.h('span', { 'data-w': head.id }, head.caption),
            sorter: true,
            sortOrder: SORT_ORDERS[`${head.value}`] ?? null,
          }
        : { title: this.draw(head) }),
    }));
    return this.h(antd.Table, {
      columns,
      // A record's own `children` would be taken for a tree.
      dataSource: children.map((row) => ({ key: row.key, row })),
      bordered: has('bordered tables', 0.3),
      pagination: false,
      showSorterTooltip: false,
      sortDirections: ['ascend', 'descend', 'ascend'],
      style: { overflowX: 'auto', overflowWrap: 'normal' },
      onChange: (/** @type {any[]} */ ...[, , sorter]) => heads[sorter.columnKey].press?.(),
      onRow: (/** @type {{row: Widget}} */ { row }) => ({
        'data-w': row.id,
        ...(row.press && { 'data-pressed': '', onClick: this.pressing(row) }),
      }),
    });
  }
}
