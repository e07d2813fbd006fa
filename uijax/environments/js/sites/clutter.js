// @ts-nocheck
// What real pages are full of, and no goal needs: marks, pictures, and controls with no name.

import { WeakSet } from '../runtime.js';
import { between, fixed, h, maybe, pick, some, times } from './chance.js';
import { means } from './meanings.js';
import { from, prose, value } from './values.js';

const SVG = 'http://www.w3.org/2000/svg';

function drawing() {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute('style', 'width: 12px; height: 12px');
  svg.setAttribute('class', `icon-${from('picture')}`);
  path.setAttribute('d', 'M0 0H12V12Z');
  svg.append(path);
  return svg;
}

/** A control that does nothing, and may have no name. */
export const idleIcon = (name) => means(h(pick(['a', 'a', 'button', 'div']), { type: 'button', 'aria-hidden': !name && maybe(0.4) && 'true', title: name, class: pick(['', 'subtle', 'toggle', from('picture')]), style: 'display: inline-block; cursor: pointer', onclick: (event) => event.preventDefault() }, drawing()), name ? { kind: 'button', caption: name } : {});

// Each is where a habit shows, and what it does there.
const HABITS = [
  ['header > a, header div > a, footer > a, .breadcrumbs > a', (each, mark) => each.after(` ${mark} `)],
  ['nav a, [data-p=tab], [data-p=item]', (each) => each.prepend(drawing())],
  ['h1, h2, h3, nav b', (each) => each.prepend(drawing())],
  ['nav a', (each) => maybe(0.3) && each.after(h('span', { class: 'badge' }, `${between(1, 40)}`))],
  ['nav a', (each) => each.before(drawing())],
  ['[data-p=field]', (each) => maybe(0.3) && each.append(idleIcon(maybe() && pick(['Help', 'More information', 'Clear', 'Pick from a list'])))],
  ['[data-p=field]', (each) => maybe() && each.append(h('div', { class: 'help' }, prose(3, 9)))],
  ['[data-p=button], [data-p=primary], th, nav a', (each) => (each.style.textTransform = 'uppercase')],
  ['header, h1', (each) => each.after(...times(between(1, 3), () => idleIcon(maybe(0.3) && from('utility'))))],
  ['div:has(> [data-p=button] + [data-p=button]), div:has(> [data-p=primary])', (each) => Object.assign(each, { className: 'buttons', onclick() {} })],
  ['[data-p=button], [data-p=item], nav a', (each) => each.localName !== 'input' && !each.children.length && each.replaceChildren(h('span', {}, each.textContent), h('span', { class: 'ripple' }))],
  ['nav, h1', (each) => each.before(h('button', { type: 'button', 'aria-expanded': 'true' }, pick(['Collapse', 'Hide', 'Sidebar', from('utility')])))],
];

// These do not come from a style sheet, so plain pages have them too.
const STATES = [
  ['[data-p=input], select, input[type=radio]', (each) => (each.required = each.type === 'radio' || maybe(0.7))],
  ['div:has(> [data-p=primary]), .pagination', (each) => each.append(h('button', { type: 'button', disabled: true }, pick(['Next', 'Back', 'Undo', 'Apply', 'Delete', 'Continue'])))],
  ['h1, h2, p', (each) => maybe() && each.after(pick([h('img', { alt: value('thing'), width: 24, height: 16 }), h(pick(['strong', 'em', 'h5']), {}, prose(1, 4)), h('span', { 'aria-hidden': 'true' }, prose(1, 3))]))],
];

const dressed = new WeakSet();

/** Chooses a site's habits. Gives a function that adds them to what is new on the page. */
export const newClutter = (isPlain) => {
  const own = [...(isPlain ? [] : some(HABITS, 0, 6)), ...STATES.filter((_, i) => maybe(i ? 0.2 : 0.5))];
  const mark = pick([...'|/·•›']);
  return fixed(() => {
    const found = own.map(([where]) => [...document.querySelectorAll(where)].filter((each) => !dressed.has(each)));
    own.forEach(([, add], i) => found[i].forEach((each) => (dressed.add(each), add(each, mark))));
  });
};
