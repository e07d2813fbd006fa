// Element Plus, through Vue 3.

import { between, habit, has } from '../habits.js';
import { drawGrouped } from './adapting.js';
import { loadIcons } from './icons.js';
import { globals, Kit, keepFromRow, loadFiles } from './kit.js';

/** @import { Widget } from '../types.js' */
/** @import { VNode } from './kit.js' */

const WHOLE_DATE = /^(\d{4}-\d\d-\d\d|[a-z]+ \d\d?, \d{4}|\d\d? [a-z]+ \d{4})$/i;
/** @type {Record<string, string>} How Vue spells what `kit.js` gives as Preact does. */
const SPELLINGS = { className: 'class', onDragStart: 'onDragstart', onDragOver: 'onDragover' };
/** @type {Record<string, object>} */
const BUTTON_LOOKS = {
  primary: { type: 'primary' },
  danger: { type: 'danger' },
  link: { type: 'primary', link: true },
  nav: { text: true },
};

/** @type {any} */
let Vue;
/** @type {any} */
let El;

export async function load() {
  await Promise.all([
    loadIcons(),
    loadFiles(
      'element-plus/dist/index.css',
      'vue/dist/vue.runtime.global.prod.js',
      'element-plus/dist/index.full.min.js',
    ),
  ]);
  const href = new URL('element.css', import.meta.url).href;
  await new Promise((onload) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload }));
  });
  ({ Vue, ElementPlus: El } = globals);
  return new ElementKit();
}

/** Starts the library's counts anew, which would else run on from one episode to the next. */
const Root = {
  /** @type {(properties: object, context: any) => () => VNode} */
  setup(_, { slots }) {
    Vue.provide(El.ID_INJECTION_KEY, { prefix: between('ids', 0, 9999), current: 0 });
    Vue.provide(El.ZINDEX_INJECTION_KEY, { current: 0 });
    return () => slots.default();
  },
};

/** Holds what has been entered until the next draw, as the library would put the old value back. */
const Edited = {
  props: ['widget'],
  /** @type {(properties: {widget: Widget}, context: any) => () => VNode} */
  setup(properties, { slots }) {
    const last = Vue.shallowRef(null);
    const control = Vue.shallowRef(null);
    const edit = (/** @type {string} */ value) => {
      last.value = { widget: properties.widget, value };
      properties.widget.change?.(value);
    };
    return () => {
      const { widget } = properties;
      const value = last.value?.widget === widget ? last.value.value : widget.value;
      return slots.default({ value, edit, control })[0];
    };
  },
};

/** The library's dropdown keeps its own state, so it and the widget follow each other. */
const Dropdown = {
  props: ['widget'],
  /** @type {(properties: {widget: Widget}, context: any) => () => VNode} */
  setup(properties, { slots }) {
    const own = Vue.shallowRef(null);
    const onVisibleChange = async (/** @type {boolean} */ isOpen) => {
      await Vue.nextTick(); // It tells in the middle of a draw.
      if (own.value && isOpen !== properties.widget.isOn) properties.widget.press?.();
    };
    Vue.watch(
      () => properties.widget.isOn,
      (/** @type {boolean} */ isOn) => isOn || own.value.handleClose(),
    );
    return () => Vue.h(El.ElDropdown, { ref: own, onVisibleChange }, slots);
  },
};

/**
 * Hooks that set an attribute on an element to which the library passes none.
 * @type {(name: string, value: string | undefined, find: (own: Element) => Element | null | undefined) => object}
 */
function marking(name, value, find) {
  const mark = (/** @type {VNode} */ { el }) => find(el)?.setAttribute(name, `${value}`);
  return { onVnodeMounted: mark, onVnodeUpdated: mark };
}

class ElementKit extends Kit {
  /** @type {Kit['h']} */
  h(tag, properties, ...children) {
    const spelt = Object.entries(properties ?? {}).map(([name, value]) => [
      SPELLINGS[name] ?? name,
      value,
    ]);
    return Vue.h(tag, Object.fromEntries(spelt), children);
  }

  /** @param {VNode} node */
  mount(node) {
    const size = habit('controls', ['default', 'default', 'small']);
    const app = node && Vue.h(Root, null, () => Vue.h(El.ElConfigProvider, { size }, () => node));
    Vue.render(app, this.container);
  }

  reset() {
    super.reset();
    for (const each of document.querySelectorAll('body > [id^=el-], body > [class^=el-]'))
      each.remove();
  }

  /**
   * @param {Widget[]} [widgets]
   * @param {string} [mode] Of the navigation's menus.
   */
  drawAll(widgets = [], mode = 'vertical') {
    return drawGrouped(this, widgets, mode);
  }

  /** @type {(entries: Widget[], mode: string) => VNode} */
  navigation(entries, mode) {
    const defaultActive = `${entries.findIndex((entry) => entry.isOn)}`;
    return Vue.h(El.ElMenu, { mode, defaultActive, ellipsis: false }, () =>
      entries.map((entry, i) => {
        const properties = { index: `${i}`, 'data-w': entry.id, onClick: () => entry.press?.() };
        return Vue.h(El.ElMenuItem, { ...this.naming(entry), ...properties }, () =>
          this.face(entry),
        );
      }),
    );
  }

  /**
   * The icon and the caption of a button.
   * @param {Widget} widget
   */
  face({ icon, caption, isIconOnly }) {
    return [
      icon && Vue.h(El.ElIcon, null, () => this.icon(icon)),
      !isIconOnly && Vue.h('span', null, caption),
    ].filter(Boolean);
  }

  /** @type {(head: Widget, content?: Widget) => VNode} */
  fold(head, content) {
    const slots = {
      title: () => Vue.h('span', { 'data-w': head.id }, this.face(head)),
      default: () => content && this.draw(content),
    };
    const properties = { modelValue: head.isOn ? ['fold'] : [], onChange: () => head.press?.() };
    return Vue.h(El.ElCollapse, { key: head.key, ...properties }, () =>
      Vue.h(El.ElCollapseItem, { name: 'fold' }, slots),
    );
  }

  /** @param {Widget} widget */
  box(widget) {
    const { as = '', id, key, children } = widget;
    if (['header', 'navbar', 'corner'].includes(as)) {
      const content = this.drawAll(children, as === 'navbar' ? 'horizontal' : '');
      return this.h('div', { ...this.part(as), 'data-w': id }, ...content);
    }
    if (as !== 'card') return super.box(widget);
    const shadow = habit('shadows', ['always', 'hover', 'never']);
    return Vue.h(El.ElCard, { key: widget.drag && key, shadow }, () => super.box(widget));
  }

  /** @param {Widget} widget */
  text(widget) {
    const { as, id, caption } = widget;
    if (as === 'badge') {
      const type = habit(`colour ${caption}`, ['primary', 'success', 'info', 'warning']);
      const tag = Vue.h(El.ElTag, { 'data-w': id, type, disableTransitions: true }, () => caption);
      return this.h('span', null, tag);
    }
    if (as === 'muted') return Vue.h(El.ElText, { 'data-w': id, type: 'info' }, () => caption);
    if (as !== 'toast') return super.text(widget);
    const alert = Vue.h(El.ElAlert, { title: caption, showIcon: true, closable: false });
    return this.h('div', { 'data-l': as, 'data-w': id }, alert);
  }

  /** @type {Kit['button']} */
  button(widget, more = {}) {
    const { as = '', id, isOn, isDisabled } = widget;
    const properties = {
      ...this.naming(widget),
      ...BUTTON_LOOKS[as],
      ...(isOn && widget.type !== 'menu' && { type: 'primary', plain: true, link: false }),
      'data-w': id,
      disabled: isDisabled,
      onClick: this.pressing(widget),
      ...more,
    };
    return Vue.h(El.ElButton, properties, () => this.face(widget));
  }

  /** @param {Widget} widget */
  menu(widget) {
    const { key, children = [] } = widget;
    const properties = {
      key,
      widget,
      trigger: 'click',
      maxHeight: 320,
      persistent: false,
      showTimeout: 0,
      hideTimeout: 0,
      onCommand: (/** @type {number} */ i) => children[i].press?.(),
    };
    const items = () =>
      children.map((item, command) => {
        const own = { command, 'data-w': item.id, disabled: item.isDisabled };
        return Vue.h(El.ElDropdownItem, own, () => this.face(item));
      });
    const dropdown = Vue.h(Dropdown, properties, {
      default: () => this.button(widget, { onClick: undefined }),
      dropdown: () => Vue.h(El.ElDropdownMenu, null, items),
    });
    return this.h('span', { onClick: keepFromRow }, dropdown);
  }

  /** @param {Widget} widget */
  tabs({ heads = [], children }) {
    const properties = {
      type: habit('tabs', ['', '', 'card', 'border-card']),
      modelValue: heads.findIndex((head) => head.isOn),
      onTabClick: (/** @type {any} */ { paneName }) => heads[paneName].press?.(),
    };
    const pane = (/** @type {Widget} */ head, /** @type {number} */ name) =>
      Vue.h(
        El.ElTabPane,
        { name },
        {
          label: () => Vue.h('span', { 'data-w': head.id }, head.caption),
          default: () => (head.isOn ? this.drawAll(children) : []),
        },
      );
    return Vue.h(El.ElTabs, properties, () => heads.map(pane));
  }

  /** @param {Widget} widget */
  dialog({ id, caption, children, heads = [], press }) {
    const isDrawer = !has('modals', 0.75) && children?.[0].type !== 'text';
    const properties = {
      key: caption,
      'data-w': id,
      modelValue: true,
      title: caption,
      [isDrawer ? 'size' : 'width']: 600,
      // The lock is lifted by a timer, which would fire in the next episode.
      lockScroll: false,
      closeOnClickModal: has('backdrop closes'),
      beforeClose: () => press?.(),
    };
    const cross = marking('data-closes', id, (own) =>
      own.closest('[role=dialog]')?.querySelector('header > button'),
    );
    return Vue.h(isDrawer ? El.ElDrawer : El.ElDialog, properties, {
      default: () => this.h('div', cross, ...this.drawAll(children)),
      ...(heads.length && { footer: () => this.drawAll(heads) }),
    });
  }

  /** @param {Widget} widget */
  field({ as, caption, help, children = [] }) {
    const isCompact = as === 'compact';
    const properties = {
      label: caption,
      labelPosition: isCompact ? 'left' : habit('labels', ['top', 'top', 'left', 'right']),
      labelWidth: isCompact ? '' : '40%',
    };
    return Vue.h(El.ElFormItem, properties, () => [
      this.draw(children[0]),
      help ? this.text({ type: 'text', as: 'muted', caption: help }) : null,
    ]);
  }

  /** @param {Widget} widget */
  input(widget) {
    return Vue.h(Edited, { key: widget.key, widget }, (/** @type {any} */ state) =>
      this.editor(widget, state),
    );
  }

  /** @type {(widget: Widget, state: {value: string, edit: (value: string) => void, control: any}) => VNode} */
  editor(widget, { value, edit, control }) {
    const { as, id, caption, low: min, high: max } = widget;
    const commit = () => widget.commit?.();
    const { type, name, placeholder } = this.inputProperties(widget);
    const common = {
      'onUpdate:modelValue': (/** @type {unknown} */ next) => edit(`${next ?? ''}`),
      onChange: commit,
    };
    const around = {
      'data-w': id,
      'data-box': as,
      onKeydownCapture: (/** @type {KeyboardEvent} */ { key }) => key === 'Enter' && commit(),
    };
    if (as === 'slider') {
      const own = { min, max, modelValue: Number(value), ariaLabel: caption, showTooltip: false };
      return this.h('div', around, Vue.h(El.ElSlider, { ...common, ...own }));
    }
    if (as === 'number') {
      const controlsPosition = habit('steppers', ['', 'right']);
      const own = { name, min, max, controlsPosition, modelValue: value ? Number(value) : null };
      return this.h('div', around, Vue.h(El.ElInputNumber, { ...common, ...own }));
    }
    if (as === 'date') {
      // The library reads only one format, and that only once the box is left.
      const onInput = (/** @type {any} */ { target }) => {
        const day = El.dayjs(target.value);
        if (!WHOLE_DATE.test(target.value) || !day.isValid()) return;
        edit(day.format('YYYY-MM-DD'));
        control.value.handleClose();
      };
      const own = { ref: control, name, placeholder, modelValue: value, valueFormat: 'YYYY-MM-DD' };
      const picker = Vue.h(El.ElDatePicker, { ...common, ...own, onBlur: commit });
      return this.h('div', { ...around, onInput }, picker);
    }
    const own = { type: type ?? 'textarea', name, placeholder, modelValue: value };
    const hasIcon = as === 'search' && has('search has an icon');
    const slots = hasIcon ? { prefix: () => this.icon('search') } : {};
    return this.h('div', around, Vue.h(El.ElInput, { ...common, ...own }, slots));
  }

  /** @param {Widget} widget */
  toggle({ as, id, key, caption, isOn, isLabelled, press }) {
    const properties = {
      'data-w': id,
      'aria-label': (!isLabelled && caption) || undefined,
      modelValue: isOn,
      ...(as === 'radio' && { value: true, name: `radio-${id}` }),
      'onUpdate:modelValue': () => press?.(),
    };
    const component = as === 'switch' ? El.ElSwitch : as === 'radio' ? El.ElRadio : El.ElCheckbox;
    const own = Vue.h(component, properties, isLabelled ? () => caption : undefined);
    return this.h('span', { key, onClick: keepFromRow }, own);
  }

  /** @param {Widget} widget */
  choice({ id, key, value, options = [], change }) {
    const properties = {
      key,
      'data-w': id,
      modelValue: value,
      filterable: options.length > 8 && has('lists can be searched'),
      persistent: false,
      onChange: (/** @type {string} */ option) => change?.(option),
    };
    return Vue.h(El.ElSelect, properties, () =>
      options.map((option) => Vue.h(El.ElOption, { value: option, label: option })),
    );
  }

  /** @param {Widget} widget */
  table({ heads = [], children = [] }) {
    const sorted = heads.findIndex((head) => head.value);
    const properties = {
      key: heads.map((head) => head.key).join(),
      data: children.map((row) => Vue.markRaw({ key: row.key, row })),
      rowKey: 'key',
      tableLayout: 'auto',
      stripe: has('striped tables', 0.3),
      border: has('bordered tables', 0.3),
      defaultSort: { prop: `${sorted}`, order: heads[sorted]?.value },
      rowStyle: { cursor: children[0].press && 'pointer' },
      onSortChange: (/** @type {any} */ { prop }) => heads[prop].press?.(),
      onRowClick: (/** @type {{row: Widget}} */ { row }) => row.press?.(),
    };
    const column = (/** @type {Widget} */ head, /** @type {number} */ i) => {
      const sortable = head.as === 'sort' && 'custom';
      const own = {
        prop: `${i}`,
        sortable,
        sortOrders: ['ascending', 'descending'],
        // The id is a class of each cell, and the library's count of them cannot be started anew.
        onVnodeBeforeMount: (/** @type {VNode} */ { component }) => {
          component.columnConfig.value.id = `el-table_1_column_${i + 1}`;
        },
      };
      return Vue.h(El.ElTableColumn, own, {
        header: () =>
          sortable ? Vue.h('span', { 'data-w': head.id }, head.caption) : this.draw(head),
        // The library first calls this with an empty record, to look for columns inside.
        default: (/** @type {any} */ { row: { row } }) => {
          if (!row) return [];
          const mark = i ? {} : marking('data-w', row.id, (cell) => cell.closest('tr'));
          return this.h('div', mark, this.draw(row.children[i]));
        },
      });
    };
    return Vue.h(El.ElTable, properties, () => heads.map(column));
  }
}
