// @ts-nocheck
// The browser app: its pages, and a search engine.

import { addressBar, hint, suggestions } from './address_bar.js';
import { designOf } from './designs.js';
import { phone } from './device.js';
import { hazards } from './hazards.js';
import { enterShop } from './shops.js';

const { WIDTH } = phone;
const TOPICS = ['explained', 'latest news', 'forum', 'in pictures', 'guide', 'questions'];

function go(typed) {
  const site = typed.toLowerCase().replace(/^(https?:\/\/)?(www\.)?|\/$/g, '');
  phone.state.stack.pop();
  if (phone.world.shops.includes(site)) return enterShop(site);
  const named = phone.world.shops.filter((shop) => site.includes(shop.split('.')[0]));
  const hits = [
    ...named.map((shop) => ({ title: shop, shop })),
    ...TOPICS.map((topic) => ({ title: `${typed}: ${topic}` })),
  ];
  const adverts = Array.from({ length: hazards.adverts() }, () => ({
    title: `Save on ${typed}`, advert: true,
  }));
  const results = [...adverts, ...hazards.reordered(hits)];
  phone.open('web', { app: 'Browser', query: typed, results });
  hazards.onLoad();
}

phone.screens.newTab = (ui) => {
  const design = designOf('Browser');
  addressBar(ui);
  const tiles = design.order('tiles', ['News', 'Sport', 'Videos', 'Recipes', 'Travel', 'Games']);
  const tile = (text) => ({ text, colour: design.colour, tap: () => phone.open('leaflet', { title: text }) });
  ui.add('title', [16, ui.top + 70, 200, 26], { text: design.pick('title', ['New tab', 'Start page']) });
  ui.bar('button', ui.top + 120, 30, tiles.slice(0, 3).map(tile));
};

phone.screens.address = (ui, { texts }) => {
  const design = designOf('Browser');
  const id = design.id('url_bar', 'location', 'omnibox');
  ui.box('address', [8, ui.top + 6, WIDTH - 16, 30], { hint: hint(design), id, submit: go });
  suggestions(ui, ui.top + 46, texts.address, ['reviews', 'near me'], go);
};

phone.screens.web = (ui, { results }) => {
  const design = designOf('Browser');
  addressBar(ui);
  ui.list(ui.top, ui.bottom, design.id('results', 'serp'), () => {
    results.forEach(({ title, shop, advert }, i) => {
      const tap = () => (shop ? enterShop(shop) : phone.open('leaflet', { title }));
      const parent = ui.add('row', [0, 70 * i, WIDTH, 70], { tap });
      ui.add('small', [12, 70 * i + 10, 240, 16], { parent, text: advert ? 'Ad' : 'Web result' });
      ui.add('title', [12, 70 * i + 30, 250, 22], { parent, text: title });
    });
    return 70 * results.length;
  });
};
