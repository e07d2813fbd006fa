// Controls that hold a value. Each is { node, get(), set(value), toward(value) }, where `toward`
// gives the moves that bring it nearer to that value.

const { sites } = uijax;
const { between, maybe, times, pick, h, part, idFor, wrapped, standard, click, fill, two } = sites;

/** Puts a caption on a control, in the site's way. `hints` are names for its markup. */
function labelled(control, caption, { hints = [caption], outer = control, style = sites.look.labels } = {}) {
  const { ids, colon } = sites.look;
  const [hint, text] = [pick(hints), caption + colon];
  const takesText = control.matches('textarea, input:not([type=date], [type=time], [type=range])');
  if (style === 'placeholder' && !takesText) style = 'near';
  const id = idFor(hint, style === 'for' || style === 'after');
  if (id) control.id = id;
  if (ids !== 'none' && 'name' in control) control.name = ids === 'meaningful' || maybe() ? hint : sites.jumble(4, 9);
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
  return h('div', part('field'), made[style](), maybe(0.07) && h('small', {}, sites.prose(3, 7)));
}

const ISO = (date) => date.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$1-$2');
const CLOCK = (time) => time.replace(/^(\d+)(:\d\d) ([AP])M$/, (_, hour, rest, half) => two((hour % 12) + (half === 'P' ? 12 : 0)) + rest);

function box(caption, { type = 'text', ...more } = {}) {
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

function nativeSelect(caption, choices, more) {
  const first = more.mustChoose ? [] : [h('option', { value: '' }, pick(['Select…', '---------', 'Choose one', '', caption]))];
  const input = h('select', part('select'), first, choices.map((choice) => h('option', {}, choice)));
  if (more.onChange) input.addEventListener('change', more.onChange);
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
  let chosen;
  const set = (value) => (input.textContent = (chosen = value) || empty);
  const { node, items } = sites.menu(input, choices.map((choice) => [choice, () => (set(choice), more.onChange?.())]), 'option');
  set(more.mustChoose ? choices[0] : '');
  const style = /for|wrap|after/.test(sites.look.labels) ? 'near' : sites.look.labels;
  return {
    node: labelled(input, caption, { ...more, outer: node, style }),
    get: () => chosen,
    set,
    toward: (value) => (chosen === value ? [] : click(items[choices.indexOf(value)])),
  };
}

const select = (caption, choices, more = {}) => (sites.look.selects === 'native' ? nativeSelect : customSelect)(caption, choices, more);

/** A checkbox, a switch or a radio button. With no caption it is only the box. */
function tick(caption, { type = 'checkbox', group, onChange, style = sites.look.ticks } = {}) {
  if (style === 'aria') {
    const own = h('span', { 'data-p': 'tick', role: type, 'aria-checked': 'false', 'aria-label': sites.look.hasAria && caption, tabindex: '0' });
    const set = (value) => (own.ariaChecked = Boolean(value));
    const get = () => own.ariaChecked === 'true';
    own.addEventListener('click', (event) => (event.stopPropagation(), set(type === 'radio' || !get()), onChange?.()));
    const inside = [own, ' ', caption && h('span', {}, caption)];
    return { node: h('div', {}, type === 'switch' ? inside.reverse() : inside), get, set, toward: (value) => (get() === value ? [] : click(own)) };
  }
  const input = h('input', { type: type === 'radio' ? type : 'checkbox', role: type === 'switch' && type, name: group, onchange: onChange, onclick: (event) => event.stopPropagation() });
  const way = !caption ? 'bare' : style === 'hidden' ? 'wrap' : { for: 'for', near: 'near', cell: 'before' }[sites.look.labels] ?? 'wrap';
  input.id = idFor(type, way === 'for' || way === 'before');
  input.hidden = style === 'hidden' && way !== 'bare';
  const label = { wrap: () => h('label', {}, input, input.hidden && h('span', { 'data-p': 'tick' }), ' ', caption), for: () => h('label', { for: input.id }, caption) }[way === 'before' ? 'for' : way]?.();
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
  caption && sites.look.hasAria ? h('fieldset', {}, h('legend', {}, caption), nodes) : h('div', part('field'), caption && h('div', {}, caption), nodes);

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
  const { node, show } = sites.anchored(input, list, false);
  let chosen = '';
  const set = (value) => (input.value = chosen = value);
  input.addEventListener('input', () => {
    const start = input.value.toLowerCase().slice(0, 2);
    const fitting = choices.filter((choice) => start && choice.toLowerCase().includes(start));
    chosen = '';
    list.replaceChildren(...fitting.map((choice) => h('li', { ...part('item'), role: hasAria && 'option', onclick: () => (set(choice), sites.closePopup()) }, choice)));
    fitting.length ? show() : sites.closePopup();
  });
  const toward = (value) => {
    const item = !list.hidden && [...list.children].find((each) => each.textContent === value);
    return chosen === value ? [] : item ? click(item) : fill(input, value);
  };
  return { node: labelled(input, caption, { ...more, outer: node }), get: () => chosen, set, toward };
}

/** A date that can only be picked. Its value is [month from 1, day], in the year `year`. */
function calendar(caption) {
  const [months, year] = [sites.lexicon.lists.month[0], between(2024, 2030)];
  const input = h('input', { ...part('input', 'datepicker'), type: 'text', readonly: true });
  let [month, chosen] = [between(3, 10), []];
  const turn = (by) => () => ((month = Math.min(Math.max(month + by, 1), 12)), draw());
  const [back, on, title] = [standard('previous', turn(-1), { isSmall: true }), standard('next', turn(1), { isSmall: true }), h('span')];
  const take = (day) => () => {
    chosen = [month, day];
    input.value = `${two(month)}/${two(day)}/${year}`;
    sites.closePopup();
  };
  const days = times(28, (i) => h(sites.look.hasAria ? 'button' : 'span', { type: 'button', onclick: take(i + 1) }, `${i + 1}`));
  const draw = () => (title.textContent = `${months[month - 1]} ${year}`);
  const grid = h('table', {}, times(4, (row) => h('tr', {}, days.slice(7 * row, 7 * row + 7).map((day) => h('td', {}, day)))));
  const { node } = sites.anchored(input, h('div', part('menu', 'calendar'), h('div', {}, back, title, on), grid));
  draw();
  const toward = ([m, day]) => (`${chosen}` === `${m},${day}` ? [] : click(m === month ? days[day - 1] : m < month ? back : on));
  return { node: labelled(input, caption, { outer: node }), year, month, get: () => chosen, toward };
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

sites.controls = { box, select, nativeSelect, tick, radios, checkboxes, autocomplete, calendar, slider, stepper };
