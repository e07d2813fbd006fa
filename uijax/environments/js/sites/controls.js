// @ts-nocheck
// Controls that hold a value. Each is { node, get(), set(value), toward(value) }, where `toward`
// gives the moves that bring it nearer to that value.

import { between, h, maybe, pick, sites } from './chance.js';
import { button, heading, idFor, part, standard, wrapped } from './kits.js';
import { anchored, click, enter, fill, menu } from './layers.js';
import { means, within } from './meanings.js';
import { jumble, prose, two, value } from './values.js';

/** Puts a caption on a control, in the site's way. `hints` are names for its markup. */
function labelled(control, caption, { hints = [caption], outer = control, style = sites.look.labels } = {}) {
  const { ids, colon } = sites.look;
  const [hint, text] = [pick(hints), (caption.trim() && maybe(0.08) ? pick([`${caption} (optional)`, `${caption} (required)`, `Your ${caption.toLowerCase()}`, `${caption} (${value('word')})`]) : caption) + colon];
  const takesText = control.matches('textarea, input:not([type=date], [type=time], [type=range])');
  if (style === 'placeholder' && !takesText) style = 'near';
  const id = idFor(hint, style === 'for' || style === 'after');
  if (id) control.id = id;
  if (ids !== 'none' && 'name' in control) control.name = ids === 'meaningful' || maybe() ? hint : jumble(4, 9);
  if (takesText && (style === 'placeholder' || style === 'aria' || maybe(0.15))) {
    control.placeholder = pick([caption, caption, `Enter ${caption.toLowerCase()}`]);
  }
  const near = (tag, more) => h(tag, { ...part('caption'), ...more }, text);
  const made = {
    for: () => [near('label', { for: id }), ' ', wrapped(outer)],
    after: () => [outer, ' ', near('label', { for: id })],
    wrap: () => (outer === control ? h('label', {}, maybe() ? text : near('span'), ' ', outer) : made.near()),
    near: () => [near(pick(['label', 'span', 'div', 'b'])), ' ', wrapped(outer)],
    placeholder: () => outer,
    aria: () => ((control.ariaLabel = caption), [!takesText && near('span'), outer]),
    labelledby() {
      const own = idFor('label', true);
      control.setAttribute('aria-labelledby', own);
      return [near('div', { id: own }), outer];
    },
    cell: () => h('table', {}, h('tr', {}, h('td', { width: 100 }, text), h('td', {}, outer))),
    terms: () => h('dl', {}, h('dt', {}, text), h('dd', {}, outer)),
  };
  means(control, { kind: control.matches('select, [data-p=select]:not([contenteditable])') ? 'list' : 'box' });
  return within(h('div', part('field'), made[style](), maybe(0.07) && h('small', {}, prose(3, 7))), { field: caption });
}

const ISO = (date) => date.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$1-$2');
const CLOCK = (time) => time.replace(/^(\d+)(:\d\d) ([AP])M$/, (_, hour, rest, half) => two((hour % 12) + (half === 'P' ? 12 : 0)) + rest);

function editor(caption) {
  const input = h('div', { ...part('select'), contenteditable: 'true', role: sites.look.hasAria && 'textbox' });
  const get = () => input.innerText.trim();
  return { node: labelled(input, caption, { style: 'near' }), get, set: (value) => (input.textContent = value), toward: (value) => (get() === value ? [] : fill(input, value)) };
}

function box(caption, { type = 'text', ...more } = {}) {
  if (type === 'textarea' && caption.trim() && maybe(0.1)) return editor(caption);
  const input = type === 'textarea' ? h('textarea', part('input')) : h('input', { ...part('input'), type, step: type === 'number' && 'any' });
  const held = { date: ISO, time: CLOCK }[type] ?? String;
  return {
    input,
    node: labelled(input, caption, more),
    get: () => input.value,
    set: (value) => (input.value = held(value)),
    toward: (value) => (input.value === held(value) ? [] : fill(input, value)),
  };
}

function nativeSelect(caption, choices, more = {}) {
  const first = more.mustChoose ? [] : [h('option', { value: '' }, pick(['Select…', '---------', 'Choose one', '', caption]))];
  const input = h('select', part('select'), first, choices.map((choice) => h('option', {}, choice)));
  if (more.onChange) input.addEventListener('change', more.onChange);
  means(input, { choices });
  return {
    input,
    node: labelled(input, caption, more),
    get: () => input.value,
    set: (value) => (input.value = value),
    toward: (value) => (input.value === value ? [] : fill(input, value)),
  };
}

function customSelect(caption, choices, more) {
  const isAria = sites.look.selects === 'aria';
  const empty = pick(['Select…', 'Choose', 'None']);
  const input = h(isAria ? pick(['div', 'button']) : 'div', { ...part('select'), role: isAria && 'combobox', type: 'button', tabindex: isAria && '0' });
  means(input, { choices });
  let chosen;
  const set = (value) => (input.textContent = (chosen = value) || empty);
  const { node, list, items } = menu(input, choices.map((choice) => [choice, () => (set(choice), more.onChange?.())]), 'option');
  // A long list shows its first few, and has a box that finds the others.
  const narrow = () => {
    const fitting = items.filter((item) => item.textContent.toLowerCase().includes(finder.value.toLowerCase())).slice(0, 6);
    items.forEach((item) => (item.parentElement.hidden = !fitting.includes(item)));
  };
  const finder = choices.length > 4 && maybe(0.3) && h('input', { type: 'search', placeholder: pick(['Search', 'Type to filter', '']), oninput: narrow });
  if (finder) list.prepend(finder), narrow();
  set(more.mustChoose ? choices[0] : '');
  const style = /for|wrap|after/.test(sites.look.labels) ? 'near' : sites.look.labels;
  return {
    node: labelled(input, caption, { ...more, outer: node, style }),
    get: () => chosen,
    set,
    toward(value) {
      const item = items[choices.indexOf(value)];
      return chosen === value ? [] : item.parentElement.hidden ? fill(finder, value) : click(item);
    },
  };
}

const select = (caption, choices, more = {}) => (sites.look.selects === 'native' && maybe(0.9) ? nativeSelect : customSelect)(caption, choices, more);

/** A row of buttons or links, of which one is active. */
function chips(caption, choices, { mustChoose, onChange } = {}) {
  let chosen;
  const kind = pick(['button', 'link', 'link', 'div']);
  const buttons = choices.map((choice) => means(button(choice, () => (set(choice), onChange?.()), { kind }), { kind: 'choice' }));
  const set = (value) =>
    buttons.forEach((each, i) => {
      each.classList.toggle('active', choices[i] === (chosen = value));
      if (sites.look.hasAria && kind === 'button') each.ariaPressed = choices[i] === value;
    });
  set(mustChoose ? choices[0] : '');
  const row = maybe() ? h('ul', {}, buttons.map((each) => h('li', {}, each))) : buttons.map((each) => [each, ' ']);
  return {
    node: within(h('div', part('field'), caption && heading(pick([caption, caption, `By ${caption.toLowerCase()}`]), 4), row), { field: caption }),
    get: () => chosen,
    set,
    toward: (value) => (chosen === value ? [] : click(buttons[choices.indexOf(value)])),
  };
}

/** A box whose text becomes a tag on Enter, or with a button. Its value is the latest. */
function tags(caption) {
  let latest = '';
  const add = () => input.value && (list.append(h('span', part('tab', 'tag'), (latest = input.value))), (input.value = ''));
  const input = h('input', { ...part('input'), type: 'text', onkeydown: (event) => event.key === 'Enter' && (event.preventDefault(), add()) });
  const [list, adder] = [h('div'), maybe() && button(pick(['Add', 'Post', 'Send', '+']), add)];
  const toward = (value) => (latest === value ? [] : input.value !== value ? fill(input, value) : adder ? click(adder) : enter(input));
  return { node: h('div', {}, labelled(input, caption, { outer: h('span', {}, input, adder) }), list), get: () => latest, toward };
}

/** A checkbox, a switch or a radio button. With no caption it is only the box. */
function tick(caption, { type = 'checkbox', group, onChange, style = sites.look.ticks } = {}) {
  const meaning = { kind: type === 'radio' ? 'choice' : 'tick', caption };
  if (style === 'aria') {
    const own = h('span', { 'data-p': 'tick', role: type, 'aria-checked': 'false', 'aria-label': sites.look.hasAria && caption, tabindex: '0' });
    const set = (value) => (own.ariaChecked = Boolean(value));
    const get = () => own.ariaChecked === 'true';
    own.addEventListener('click', (event) => (event.stopPropagation(), set(type === 'radio' || !get()), onChange?.()));
    const inside = [means(own, meaning), ' ', caption && h('span', {}, caption)];
    return { node: h('div', {}, type === 'switch' ? inside.reverse() : inside), get, set, toward: (value) => (get() === value ? [] : click(own)) };
  }
  const input = h('input', { type: type === 'radio' ? type : 'checkbox', role: type === 'switch' && type, name: group, onchange: onChange, onclick: (event) => event.stopPropagation() });
  const way = !caption ? 'bare' : style === 'hidden' ? 'wrap' : { for: 'for', near: 'near', cell: 'before' }[sites.look.labels] ?? 'wrap';
  input.id = idFor(type, way === 'for' || way === 'before');
  input.hidden = style === 'hidden' && way !== 'bare';
  const label = { wrap: () => h('label', {}, input, input.hidden && h('span', { 'data-p': 'tick' }), ' ', caption), for: () => h('label', { for: input.id }, caption) }[way === 'before' ? 'for' : way]?.();
  means(input.hidden ? label : input, meaning);
  const inside = { bare: input, wrap: label, for: [input, ' ', label], before: [label, ' ', input], near: [input, ` ${caption}`] }[way];
  return {
    input,
    node: h('div', {}, inside),
    get: () => input.checked,
    set: (value) => (input.checked = Boolean(value)),
    toward: (value) => (input.checked === value ? [] : click(...[!input.hidden && input, label].filter(Boolean))),
  };
}

const grouped = (caption, nodes) =>
  within(caption && sites.look.hasAria ? h('fieldset', {}, h('legend', {}, caption), nodes) : h('div', part('field'), caption && h('div', {}, caption), nodes), { field: caption });

function radios(caption, choices) {
  const group = idFor(caption || 'choice', true);
  const set = (value) => ticks.forEach((each, i) => each.set(choices[i] === value));
  const ticks = choices.map((choice) => tick(choice, { type: 'radio', group, onChange: () => set(choice) }));
  return {
    node: grouped(caption, ticks.map((each) => each.node)),
    get: () => choices.find((_, i) => ticks[i].get()) ?? '',
    set,
    toward: (value) => ticks[choices.indexOf(value)].toward(true),
  };
}

/** Its value is the list of the choices that are ticked. */
function checkboxes(caption, choices) {
  const ticks = choices.map((choice) => tick(choice));
  return {
    node: grouped(caption, ticks.map((each) => each.node)),
    get: () => choices.filter((_, i) => ticks[i].get()),
    set: (values) => ticks.forEach((each, i) => each.set(values.includes(choices[i]))),
    toward: (values) => ticks.flatMap((each, i) => each.toward(values.includes(choices[i]))),
  };
}

/** A box whose text counts only once a suggestion is taken. */
function autocomplete(caption, choices, more = {}) {
  const { hasAria } = sites.look;
  const input = h('input', { ...part('input', 'autocomplete'), type: 'text', role: hasAria && 'combobox' });
  const list = h('ul', { ...part('menu'), role: hasAria && 'listbox' });
  const { node, show, hide } = anchored(input, list, false);
  let chosen = '';
  const set = (value) => (input.value = chosen = value);
  input.addEventListener('input', () => {
    const start = input.value.toLowerCase().slice(0, 2);
    const fitting = choices.filter((choice) => start && choice.toLowerCase().includes(start));
    chosen = '';
    list.replaceChildren(...fitting.map((choice) => h('li', { ...part('item'), role: hasAria && 'option', onclick: () => (set(choice), hide()) }, choice)));
    fitting.length ? show() : hide();
  });
  const toward = (value) => {
    const item = !list.hidden && [...list.children].find((each) => each.textContent === value);
    return chosen === value ? [] : item ? click(item) : fill(input, value);
  };
  return { node: labelled(input, caption, { ...more, outer: node }), get: () => chosen, set, toward };
}

function slider(caption, most) {
  const input = h('input', { type: 'range', min: '0', max: most, value: `${between(0, most)}`, oninput: () => (shown.textContent = input.value) });
  const shown = h('output', {}, input.value);
  return {
    node: labelled(input, caption, { outer: h('span', {}, input, shown) }),
    get: () => input.value,
    toward: (value) => (input.value === value ? [] : fill(input, value)),
  };
}

function stepper(caption) {
  const shown = maybe() ? h('span') : h('input', { readonly: true, size: 2 });
  let count = 0;
  const set = (value) => (shown[shown.localName === 'span' ? 'textContent' : 'value'] = `${(count = Math.max(+value, 0))}`);
  const [less, more] = [['minus', -1], ['plus', 1]].map(([key, by]) => standard(key, () => set(count + by), { isSmall: true }));
  set(between(0, 3));
  return {
    node: h('div', part('field'), h('span', part('caption'), caption), ' ', less, shown, more),
    get: () => `${count}`,
    set,
    toward: (value) => (count === +value ? [] : click(count < +value ? more : less)),
  };
}

export const controls = { labelled, box, select, nativeSelect, chips, tags, tick, radios, checkboxes, autocomplete, slider, stepper };
