// GOV.UK Frontend's style sheet and markup. It has no menus, dialogs, switches or sliders.

import { habit, has } from '../habits.js';
import { withWholeFolds } from './adapting.js';
import { globals, Kit, keepFromRow, loadBasics, loadFiles, sortArrow } from './kit.js';

/** @import { Widget } from '../types.js' */
/** @import { VNode } from './kit.js' */

/** @type {Record<string, string>} */
const BUTTONS = {
  primary: 'govuk-button',
  danger: 'govuk-button govuk-button--warning',
  plain: 'govuk-button govuk-button--secondary',
};
/** @type {Record<string, string>} */
const LINKS = { nav: 'govuk-service-navigation__link', tab: 'govuk-tabs__tab' };
/** @type {Record<string, [string, string]>} The tag and the classes of each text. */
const TEXTS = {
  title: ['h1', 'govuk-heading-l'],
  heading: ['h2', 'govuk-heading-m'],
  muted: ['div', 'govuk-hint'],
  badge: ['strong', 'govuk-tag'],
};
/** @type {Record<string, string>} */
const BOXES = {
  app: 'govuk-body govuk-frontend-supported',
  header: 'govuk-service-navigation',
  footer: 'govuk-footer',
  card: 'govuk-summary-card',
};

class Govuk extends Kit {
  /** @type {(tag: string, name: string, ...children: VNode[]) => VNode} */
  element(tag, name, ...children) {
    return this.h(tag, { className: `govuk-${name}` }, ...children);
  }

  /** @param {Widget[]} [widgets] */
  drawAll(widgets = []) {
    return super.drawAll(withWholeFolds(widgets));
  }

  /** @param {Widget} widget */
  box(widget) {
    const { as = '', id, children = [] } = widget;
    if (as === 'options' && children[0]?.type === 'toggle') return this.ticks(children, id);
    const plain = super.box(widget);
    return BOXES[as] ? globals.preact.cloneElement(plain, { className: BOXES[as] }) : plain;
  }

  /** @param {Widget} widget */
  text({ as = '', id, caption }) {
    if (as === 'toast') {
      const className = 'govuk-notification-banner govuk-notification-banner--success';
      const content = this.element('div', 'notification-banner__content', caption);
      return this.h('div', { className, role: 'alert', 'data-l': as, 'data-w': id }, content);
    }
    const [tag, className] = TEXTS[as] ?? ['span'];
    return this.h(tag, { className, 'data-w': id }, caption);
  }

  /**
   * An icon alone keeps its caption, as text for screen readers.
   * @param {Widget} widget
   * @param {object} [more] Further attributes.
   */
  button(widget, more = {}) {
    const { as = '', id, caption, isOn, isDisabled } = widget;
    if (as === 'fold') return this.details(widget);
    const isLink = !BUTTONS[as] && as !== 'sort' && widget.type !== 'menu';
    const state = as === 'tab' ? 'aria-selected' : isLink ? 'aria-current' : 'aria-pressed';
    const properties = {
      className: BUTTONS[as] ?? LINKS[as] ?? 'govuk-link',
      ...(isLink ? { href: '#' } : { type: 'button', disabled: isDisabled }),
      role: { tab: 'tab', item: 'menuitem' }[as],
      [state]: widget.type === 'menu' ? undefined : isOn,
      ...more,
      'data-w': id,
      onClick: this.pressing(widget),
    };
    const label = widget.isIconOnly
      ? this.element('span', 'visually-hidden', caption)
      : caption + sortArrow(widget);
    return this.h(isLink ? 'a' : 'button', properties, this.icon(widget.icon), label);
  }

  /** @param {Widget} widget */
  details(widget) {
    const summary = this.h(
      'summary',
      { className: 'govuk-details__summary', 'data-w': widget.id, onClick: this.pressing(widget) },
      this.element('span', 'details__summary-text', widget.caption),
    );
    const content = this.h(
      'div',
      { className: 'govuk-details__text', 'data-l': 'stack' },
      ...this.drawAll(widget.children),
    );
    return this.h('details', { className: 'govuk-details', open: widget.isOn }, summary, content);
  }

  /** @param {Widget} widget */
  tabs({ heads = [], children = [] }) {
    const items = heads.map((head) => {
      const className = `govuk-tabs__list-item${head.isOn ? ' govuk-tabs__list-item--selected' : ''}`;
      return this.h('li', { className, role: 'presentation' }, this.draw(head));
    });
    const panel = { className: 'govuk-tabs__panel', role: 'tabpanel' };
    return this.element(
      'div',
      'tabs',
      this.h('ul', { className: 'govuk-tabs__list', role: 'tablist' }, ...items),
      children.length > 0 && this.h('div', panel, ...this.drawAll(children)),
    );
  }

  /** @param {Widget} widget */
  field(widget) {
    const { as, caption, help, children: [control] = [] } = widget;
    const hint = help && this.text({ type: 'text', as: 'muted', caption: help });
    if (control.type === 'toggle')
      return this.element(
        'div',
        'form-group',
        this.ticks([{ ...control, isLabelled: true }]),
        hint,
      );
    if (control.as === 'options') {
      const legend = this.element('legend', 'fieldset__legend', caption);
      const group = this.element('fieldset', 'fieldset', legend, hint, this.draw(control));
      return this.element('div', 'form-group', group);
    }
    const box = [control, ...(control.children ?? [])].find((each) => each.change);
    if (!box) return this.summary(widget, hint);
    const className = `govuk-label${habit('labels', ['', ' govuk-label--s'])}`;
    return this.h(
      'div',
      { className: 'govuk-form-group', 'data-l': as === 'compact' ? 'line' : undefined },
      this.h('label', { className, htmlFor: `field-${box.id}` }, caption),
      hint,
      this.draw(control),
    );
  }

  /**
   * A value that is only shown, perhaps with the button that changes it.
   * @type {(field: Widget, hint: VNode) => VNode}
   */
  summary({ caption, children = [] }, hint) {
    const [content] = children;
    const [value, action] = content.children ?? [content];
    const row = this.element(
      'div',
      'summary-list__row',
      this.element('dt', 'summary-list__key', caption, hint),
      this.element('dd', 'summary-list__value', this.draw(value)),
      action && this.element('dd', 'summary-list__actions', this.draw(action)),
    );
    return this.element('dl', 'summary-list', row);
  }

  /** @param {Widget} widget */
  input(widget) {
    const properties = this.inputProperties(widget);
    if (widget.as === 'slider') return this.h('input', properties);
    if (widget.as === 'note')
      return this.h('textarea', { ...properties, className: 'govuk-textarea', rows: 3 });
    const width = widget.as === 'number' || widget.as === 'date' ? 10 : 20;
    return this.h('input', { ...properties, className: `govuk-input govuk-input--width-${width}` });
  }

  /** @param {Widget} widget */
  toggle(widget) {
    return this.ticks([widget]);
  }

  /**
   * A group of checkboxes or of radio buttons.
   * @param {Widget[]} toggles
   * @param {string} [groupId]
   */
  ticks(toggles, groupId) {
    const [name, type] =
      toggles[0].as === 'radio' ? ['radios', 'radio'] : ['checkboxes', 'checkbox'];
    const items = toggles.map(({ id, caption, isOn, isLabelled, press }) => {
      const box = { className: `govuk-${name}__input`, id: `field-${id}`, type, 'data-w': id };
      const label = { className: `govuk-label govuk-${name}__label`, htmlFor: box.id };
      return this.element(
        'div',
        `${name}__item`,
        this.h('input', { ...box, checked: isOn, onChange: press }),
        this.h(
          'label',
          label,
          isLabelled ? caption : this.element('span', 'visually-hidden', caption),
        ),
      );
    });
    const isSmall = !toggles[0].isLabelled || has('small ticks');
    const className = `govuk-${name}${isSmall ? ` govuk-${name}--small` : ''}`;
    return this.h('div', { className, 'data-w': groupId, onClick: keepFromRow }, ...items);
  }

  /** @param {Widget} widget */
  choice(widget) {
    return this.nativeChoice(widget, { className: 'govuk-select' });
  }

  /** @param {Widget} widget */
  table({ heads = [], children = [] }) {
    const headers = heads.map((head) => {
      const order = head.as === 'sort' ? head.value || 'none' : undefined;
      const properties = { className: 'govuk-table__header', scope: 'col', 'aria-sort': order };
      return this.h('th', properties, this.draw(head));
    });
    const rows = children.map((row) => {
      const cells = this.drawAll(row.children).map((cell) =>
        this.element('td', 'table__cell', cell),
      );
      const pressed = row.press && { onClick: this.pressing(row), 'data-pressed': '' };
      const properties = { className: 'govuk-table__row', key: row.key, 'data-w': row.id };
      return this.h('tr', { ...properties, ...pressed }, ...cells);
    });
    return this.element(
      'table',
      'table',
      this.element('thead', 'table__head', this.element('tr', 'table__row', ...headers)),
      this.element('tbody', 'table__body', ...rows),
    );
  }
}

export async function load() {
  await Promise.all([
    loadBasics(),
    loadFiles('../kits/govuk.css', 'govuk-frontend/dist/govuk/govuk-frontend.min.css'),
  ]);
  return new Govuk();
}
