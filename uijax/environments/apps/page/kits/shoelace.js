// Shoelace's web components, which keep their controls in shadow roots.

import { habit, has } from '../habits.js';
import { withWholeFolds } from './adapting.js';
import { Kit, keepFromRow, loadBasics, loadFiles, sortArrow } from './kit.js';

/** @import { Widget } from '../types.js' */

const PACKAGE = '@shoelace-style/shoelace/cdn';
const SYSTEM_ICONS = ['caret', 'check', 'chevron-down', 'chevron-right', 'radio', 'x-lg'];
/** @type {Record<string, string>} */
const VARIANTS = { primary: 'primary', danger: 'danger', link: 'text', nav: 'text', sort: 'text' };
/** @type {Record<string, string>} */
const INPUT_TAGS = { note: 'sl-textarea', slider: 'sl-range' };

/**
 * A listener for a component's own events. Those of the components in it bubble up to it too.
 * @type {(handle: (target: any, event: CustomEvent) => void) => (event: CustomEvent) => void}
 */
const own = (handle) => (event) => {
  if (event.target === event.currentTarget) handle(event.target, event);
};

/**
 * The properties of a component that opens and closes by itself, which the widget then follows.
 * @param {Widget} widget
 */
function opening({ isOn, press }) {
  const follow = own(({ open }) => open !== Boolean(isOn) && press?.());
  return { open: Boolean(isOn), 'onsl-show': follow, 'onsl-hide': follow };
}

class Shoelace extends Kit {
  reset() {
    super.reset();
    // A dialog leaves the traces of its scroll lock here.
    document.documentElement.removeAttribute('style');
    document.documentElement.className = has('dark', 0.2) ? 'sl-theme-dark' : 'sl-theme-light';
  }

  get size() {
    return habit('control size', ['small', 'small', 'medium']);
  }

  /** @param {Widget[]} [widgets] */
  drawAll(widgets = []) {
    return super.drawAll(withWholeFolds(widgets));
  }

  /** @type {(name?: string, slot?: string) => any} */
  icon(name, slot) {
    return name ? this.h('sl-icon', { name, slot }) : null;
  }

  /** @param {Widget} widget */
  box(widget) {
    const { as, children = [] } = widget;
    if (as === 'options' && children[0]?.as === 'radio') return this.radios(widget);
    if (as === 'options' && children[0]?.type === 'button')
      return this.h('sl-button-group', { 'data-w': widget.id }, ...this.drawAll(children));
    const plain = super.box(widget);
    if (as !== 'card') return plain;
    const { children: content, ...properties } = plain.props;
    const body = this.h('div', { 'data-l': 'stack' }, content);
    return this.h('sl-card', { ...properties, key: plain.key }, body);
  }

  /** @param {Widget} widget */
  radios({ id, key, children = [] }) {
    const properties = {
      key,
      'data-w': id,
      size: this.size,
      value: children.find((each) => each.isOn)?.caption ?? '',
      'onsl-change': own(({ value }) => children.find((each) => each.caption === value)?.press?.()),
    };
    const radios = children.map((each) =>
      this.h('sl-radio', { 'data-w': each.id, value: each.caption }, each.caption),
    );
    return this.h('sl-radio-group', properties, ...radios);
  }

  /** @param {Widget} widget */
  text(widget) {
    const { as, id, caption } = widget;
    if (as === 'toast')
      return this.h(
        'div',
        { 'data-w': id, 'data-l': as },
        this.h('sl-alert', { open: true }, caption),
      );
    if (as !== 'badge') return super.text(widget);
    const properties = { 'data-w': id, variant: 'neutral', pill: has('pills', 0.3) };
    return has('badges are tags')
      ? this.h('sl-tag', { ...properties, size: 'small' }, caption)
      : this.h('sl-badge', properties, caption);
  }

  /**
   * @param {Widget} widget
   * @param {object} [more] Further properties.
   */
  button(widget, more = {}) {
    const { as = '', id, caption, icon, isIconOnly, isOn } = widget;
    if (as === 'fold') return this.fold(widget);
    const common = {
      'data-w': id,
      'data-on': isOn ? '' : undefined,
      disabled: Boolean(widget.isDisabled),
      onClick: this.pressing(widget),
      ...more,
    };
    if (as === 'item') return this.h('sl-menu-item', common, this.icon(icon, 'prefix'), caption);
    const label = has('icons are named', 0.8) ? caption : '';
    if (isIconOnly && widget.type === 'button' && has('icon buttons', 0.6))
      return this.h('sl-icon-button', { ...common, name: icon, label });
    const properties = {
      ...common,
      size: this.size,
      variant: VARIANTS[as] ?? (isOn && widget.type === 'button' ? 'primary' : 'default'),
      pill: has('pills', 0.3),
      href: as === 'nav' && widget.type === 'button' && has('navigation has links') ? '#/' : '',
    };
    if (isIconOnly)
      return this.h('sl-button', properties, this.h('sl-icon', { name: icon, label }));
    return this.h('sl-button', properties, this.icon(icon, 'prefix'), caption + sortArrow(widget));
  }

  /** @param {Widget} widget */
  fold(widget) {
    const properties = { key: widget.key, 'data-w': widget.id, summary: widget.caption };
    const content = this.h('div', { 'data-l': 'stack' }, ...this.drawAll(widget.children));
    return this.h('sl-details', { ...properties, ...opening(widget) }, content);
  }

  /** @param {Widget} widget */
  menu(widget) {
    const trigger = { slot: 'trigger', caret: !widget.isIconOnly, onClick: undefined };
    return this.h(
      'sl-dropdown',
      { key: widget.key, hoist: true, onClick: keepFromRow, ...opening(widget) },
      this.button(widget, trigger),
      this.h('sl-menu', null, ...this.drawAll(widget.isOn ? widget.children : [])),
    );
  }

  /** @param {Widget} widget */
  tabs({ heads = [], children }) {
    // Without ids, tabs and panels would number themselves on from the last episode.
    const tabs = heads.map(({ id, caption, isOn }, i) =>
      this.h(
        'sl-tab',
        { id: `tab-${id}`, 'data-w': id, slot: 'nav', panel: `tab-${i}`, active: isOn },
        caption,
      ),
    );
    const panels = heads.map(({ id, isOn }, i) =>
      this.h(
        'sl-tab-panel',
        { id: `panel-${id}`, name: `tab-${i}`, active: isOn },
        this.drawAll(isOn ? children : []),
      ),
    );
    const follow = own((_, { detail }) => {
      const head = heads.find((_, i) => detail.name === `tab-${i}`);
      if (!head?.isOn) head?.press?.();
    });
    const key = heads.map((head) => head.key).join();
    const properties = { key, noScrollControls: true, 'onsl-tab-show': follow };
    return this.h('sl-tab-group', properties, ...tabs, ...panels);
  }

  /** @param {Widget} widget */
  dialog({ id, caption, children, heads = [], press }) {
    const properties = {
      key: caption,
      'data-w': id,
      'data-closes': id, // The cross is the first button in its shadow root.
      label: caption,
      open: true,
      'onsl-request-close': own((_, event) => {
        event.preventDefault();
        press?.();
      }),
    };
    return this.h(
      heads.length !== 2 && has('drawers', 0.25) ? 'sl-drawer' : 'sl-dialog',
      properties,
      ...this.drawAll(children),
      ...heads.map((head) => this.button(head, { slot: 'footer' })),
    );
  }

  /** @param {Widget} widget */
  field(widget) {
    const { as, caption, help = '', children: [control] = [] } = widget;
    if (as === 'compact' || !has('own labels', 0.8)) return super.field(widget);
    const labels = { label: caption, helpText: help };
    if (control.type === 'input') return this.input(control, labels);
    if (control.type === 'choice') return this.choice(control, labels);
    if (control.type !== 'toggle') return super.field(widget);
    return this.toggle({ ...control, isLabelled: true }, { helpText: help });
  }

  /**
   * @param {Widget} widget
   * @param {object} [labels]
   */
  input(widget, labels = {}) {
    const { as = '', value = '', change, commit } = widget;
    const { onInput, onChange, ...native } = this.inputProperties(widget);
    return this.h(INPUT_TAGS[as] ?? 'sl-input', {
      ...native,
      ...labels,
      size: this.size,
      value: as === 'slider' ? Number(value) : value,
      'onsl-input': own((box) => change?.(`${box.value}`)),
      'onsl-change': own(() => commit?.()),
    });
  }

  /**
   * @param {Widget} widget
   * @param {object} [labels]
   */
  toggle({ as, id, caption, isOn, isLabelled, press }, labels = {}) {
    const properties = {
      ...labels,
      'data-w': id,
      size: this.size,
      title: isLabelled ? '' : caption,
      checked: isOn,
      onClick: keepFromRow,
      'onsl-change': own(() => press?.()),
    };
    return this.h(as === 'switch' ? 'sl-switch' : 'sl-checkbox', properties, isLabelled && caption);
  }

  /**
   * An option's value is its index, as a value may have no spaces.
   * @param {Widget} widget
   * @param {object} [labels]
   */
  choice({ id, key, value = '', options = [], change }, labels = {}) {
    const properties = {
      ...labels,
      key: `${key}|${options}`,
      'data-w': id,
      size: this.size,
      hoist: true,
      placeholder: 'Select…',
      value: options.includes(value) ? `${options.indexOf(value)}` : '',
      'onsl-change': own((select) => change?.(options[select.value])),
    };
    const items = options.map((option, i) => this.h('sl-option', { value: `${i}` }, option));
    return this.h('sl-select', properties, ...items);
  }
}

/** Shoelace waits for the ends of its animations, which the browser announces in real time. */
function endAnimationsInVirtualTime() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...settings) {
    const animation = animate.apply(this, settings);
    animation.finish();
    setTimeout(() => animation.dispatchEvent(new Event('finish')));
    return animation;
  };
}

/** The components fetch their own icons in real time, but only once. */
async function loadSystemIcons() {
  for (const name of SYSTEM_ICONS) {
    const icon = Object.assign(document.createElement('sl-icon'), { library: 'system', name });
    document.body.append(icon);
    await new Promise((loaded) => icon.addEventListener('sl-load', loaded));
    icon.remove();
  }
}

export async function load() {
  const [{ registerIconLibrary }] = await Promise.all([
    import(`/node_modules/${PACKAGE}/shoelace.js`),
    loadBasics(),
    loadFiles('../kits/shoelace.css', `${PACKAGE}/themes/dark.css`, `${PACKAGE}/themes/light.css`),
  ]);
  registerIconLibrary('default', {
    resolver: (/** @type {string} */ name) => `/node_modules/lucide-static/sprite.svg#${name}`,
    spriteSheet: true,
  });
  endAnimationsInVirtualTime();
  await loadSystemIcons();
  return new Shoelace();
}
