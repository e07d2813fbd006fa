// @ts-nocheck
// The browser app's address bar, which the shops and the hazards show too.

import { designOf } from './designs.js';
import { phone } from './device.js';

const { WIDTH } = phone;
const BAR = 40;

export const hint = (design) =>
  design.pick('hint', ['Search or type an address', 'Enter a web address', 'Where to?', 'Type a URL']);

/** Adds the bar at the top or the bottom, and leaves the rest of the screen to the page. */
export const addressBar = (ui) => {
  const design = designOf('Browser');
  const atTop = design.pick('bar', [true, true, false]);
  const top = atTop ? ui.top : ui.bottom - BAR;
  const parent = ui.add('panel', [0, top, WIDTH, BAR], { colour: '#e8eaed' });
  const { site, query, name } = ui.screen;
  const address = site ?? (name === 'web' ? query : '');
  ui.add('box', [8, top + 6, WIDTH - 48, 28], {
    parent, role: 'address bar', text: address || hint(design), value: address,
    id: design.id('url_bar', 'location', 'omnibox'),
    tap: () => phone.open('address', { focus: 'address' }),
  });
  ui.add('icon', [WIDTH - 36, top + 6, 30, 28], {
    parent, glyph: '⋮', description: design.pick('more', ['More options', 'Customise', 'Tools']),
    tap: () => phone.open('leaflet', { title: 'Browser options' }),
  });
  if (atTop) ui.top += BAR;
  else ui.bottom = top;
};

/** Near misses under a box that holds some text. */
export const suggestions = (ui, top, text, endings, choose) => {
  if (!text) return;
  endings.forEach((ending, i) => {
    const suggested = `${text} ${ending}`;
    ui.add('text', [16, top + 34 * i, WIDTH - 32, 32], { text: suggested, tap: () => choose(suggested) });
  });
};
