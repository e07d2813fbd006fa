// @ts-nocheck
// A date picker. It is a control as those of controls.js, and its value is [year, month, day].

import { between, h, maybe, pick, sites, times } from './chance.js';
import { controls } from './controls.js';
import { part, standard } from './kits.js';
import { anchored, click, fill } from './layers.js';
import { two } from './values.js';

export const calendar = (caption) => {
  const months = sites.lexicon.lists.month[0];
  const start = 12 * between(2022, 2030) + between(0, 11); // Months are counted from the year 0.
  const [hasLists, isInline, isSpelt, isFull, isShort] = [0.25, 0.15, 0.4, 0.5, 0.2].map((share) => maybe(share));
  const [dayTag, isButton] = [pick(['button', 'a', 'span', 'div']), maybe(0.35)];
  let [shown, chosen, days] = [start, [], []];
  const yearOf = (count) => Math.floor(count / 12);
  const input = isButton ? h('button', { ...part('select', 'datepicker'), type: 'button' }, pick(['Pick a date', 'Select date', 'None'])) : h('input', { ...part('input', 'datepicker'), type: 'text', readonly: true });
  const turn = (by) => () => ((shown += by), draw());
  const [back, on] = [['previous', -1], ['next', 1]].map(([key, by]) => standard(key, turn(by), { isSmall: true }));
  const lists = [months, times(14, (i) => `${2019 + i}`)].map((names) =>
    h('select', { onchange: () => ((shown = 12 * lists[1].value + lists[0].selectedIndex), draw()) }, names.map((name) => h('option', {}, name))));
  const [title, grid] = [h('span', {}, hasLists && lists), h('table')];

  function cell(count, day) {
    const date = new Date(yearOf(count), count % 12, day);
    const own = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
    const isOutside = own[1] !== (count % 12) + 1;
    if (isOutside && !isFull) return h('td');
    const take = () => {
      chosen = own;
      input[isButton ? 'textContent' : 'value'] = `${two(own[1])}/${two(own[2])}/${own[0]}`;
      if (!isInline) made.hide();
    };
    const element = h(dayTag, { type: 'button', class: isOutside ? 'day outside' : 'day', style: isOutside && 'color: #aaa', 'aria-label': isSpelt && sites.look.hasAria && `${months[own[1] - 1]} ${own[2]}, ${own[0]}`, onclick: take }, `${own[2]}`);
    if (!isOutside) days[day] = element;
    return h('td', {}, element);
  }

  function draw() {
    const blanks = new Date(yearOf(shown), shown % 12, 1).getDay();
    [lists[0].selectedIndex, lists[1].value] = [shown % 12, yearOf(shown)];
    if (!hasLists) title.textContent = `${months[shown % 12].slice(0, isShort ? 3 : 9)} ${yearOf(shown)}`;
    grid.replaceChildren(h('tr', {}, [...'SMTWTFS'].map((letter) => h('th', {}, letter))), ...times(5, (row) => h('tr', {}, times(7, (i) => cell(shown, 7 * row + i + 1 - blanks)))));
  }

  const sheet = h('div', part(isInline ? 'card' : 'popover', 'calendar'), h('div', {}, back, title, on), grid);
  const made = isInline ? { node: h('div', {}, input, sheet) } : anchored(input, sheet);
  draw();
  const toward = ([year, month, day]) => {
    const wanted = 12 * year + month - 1;
    if (`${chosen}` === `${year},${month},${day}`) return [];
    if (wanted === shown) return click(days[day]);
    if (!hasLists) return click(wanted < shown ? back : on);
    return [months[month - 1], `${year}`].flatMap((text, i) => (lists[i].value === text ? [] : fill(lists[i], text)));
  };
  /** A day that is not many turns away. */
  const near = () => ((count) => [yearOf(count), (count % 12) + 1, between(1, 28)])(start + (hasLists ? between(-20, 20) : between(-3, 3)));
  return { node: controls.labelled(input, caption, { outer: made.node, style: isButton ? 'near' : undefined }), near, get: () => chosen, toward };
};
