// @ts-nocheck
// The shops. Each has its own place for search, its own words and its own layout of results.

import { addressBar, suggestions } from './address_bar.js';
import { designOf, seededRandom } from './designs.js';
import { phone } from './device.js';
import { hazards } from './hazards.js';

const { WIDTH } = phone;
const MAKES = ['Basic', 'Pro', 'Mini', 'Classic', 'Max', 'Eco', 'Plus', 'Lite'];
const DEPARTMENTS = ['Deals', 'Garden', 'Kitchen', 'Toys', 'Office', 'Outdoors'];
const HINTS = ['Search products', 'What do you need?', 'Find an item', 'Keyword or item number', 'Look for anything'];
const NAMES = ['Search', 'Find', 'Explore', 'Lookup', 'Discover'];

const leaflet = (site, title) => () => phone.open('leaflet', { site, title });

export const enterShop = (site) => {
  phone.open('shop', { app: 'Browser', site });
  hazards.onLoad();
  hazards.onEnteringSite(site);
};

function search(site, query) {
  const adverts = Array.from({ length: hazards.adverts() }, (_, i) => ({
    title: `${MAKES[i]} ${query} bundle`, advert: true,
  }));
  const items = hazards.reordered(MAKES).map((make, rank) => ({ title: `${make} ${query}`, rank }));
  phone.open('results', { site, query, items: [...adverts, ...items] });
  hazards.onLoad();
}

function searchBox(ui, site, top) {
  const design = designOf(site);
  ui.box('query', [8, top, WIDTH - 16, 30], {
    hint: design.pick('hint', HINTS), id: design.id('query', 'keywords', 'term', 'search_box'),
    submit: (query) => search(site, query),
  });
}

/** The shop's bar of its name and icons. Returns its design, and a button that leads to search. */
function header(ui, site) {
  const design = designOf(site);
  const place = design.pick('search', ['bar', 'icon', 'tab', 'menu', 'body']);
  const name = design.pick('name', NAMES);
  const focus = design.pick('autofocus', ['query', null]);
  const toSearch = { role: 'to search', tap: () => phone.open('shopSearch', { site, focus }) };
  addressBar(ui);
  const parent = ui.add('panel', [0, ui.top, WIDTH, 38], { colour: design.pale });
  ui.add('title', [10, ui.top + 6, 130, 26], { parent, text: site.split('.')[0] });
  const basket = design.pick('basket', ['Basket', 'Cart', 'Bag']);
  const icons = [
    { glyph: '⊔', description: basket, tap: leaflet(site, basket) },
    {
      glyph: '≡', description: design.pick('menu', ['Menu', 'Navigation', 'All departments']),
      role: place === 'menu' && ui.screen.name !== 'shopMenu' ? 'to search' : '',
      tap: () => phone.open('shopMenu', { site }),
    },
    ...(place === 'icon' ? [{ glyph: 'Q', description: name, ...toSearch }] : []),
  ];
  design.order('icons', icons).forEach((icon, i) =>
    ui.add('icon', [WIDTH - 36 * (i + 1), ui.top + 4, 32, 30], { parent, ...icon }),
  );
  ui.top += 38;
  return { design, place, button: { text: name, ...toSearch } };
}

phone.screens.shop = (ui, { site }) => {
  const { design, place, button } = header(ui, site);
  const link = (text) => ({ text, tap: leaflet(site, text) });
  if (place === 'bar') {
    searchBox(ui, site, ui.top + 4);
    ui.top += 38;
  }
  if (place === 'tab') {
    const tabs = design.order('tabs', [button, ...['Offers', 'Lists', 'Account'].map(link)]);
    ui.bar('centred', ui.bottom - 36, 36, tabs);
    ui.bottom -= 36;
  }
  ui.list(ui.top, ui.bottom, design.id('content', 'feed'), () => {
    const offer = design.pick('offer', ['Summer sale', 'New arrivals', 'Free delivery']);
    ui.add('button', [8, 8, WIDTH - 16, 84], { ...link(offer), colour: design.colour });
    if (place === 'body') searchBox(ui, site, 100);
    const top = place === 'body' ? 140 : 102;
    const chips = design.order('departments', DEPARTMENTS).slice(0, 3);
    ui.bar('button', top, 28, chips.map((text) => ({ ...link(text), colour: '#5f6368' })));
    ui.box('email', [8, top + 44, WIDTH - 16, 30], {
      hint: design.pick('email', ['Your email for offers', 'Postcode', 'Find a branch']),
      id: design.id('signup', 'extra'), submit: leaflet(site, 'Thank you'),
    });
    return top + 90;
  });
};

phone.screens.shopMenu = (ui, { site }) => {
  const { design, place, button } = header(ui, site);
  const entries = DEPARTMENTS.slice(0, 4).map((text) => ({ text, tap: leaflet(site, text) }));
  design.order('entries', place === 'menu' ? [button, ...entries] : entries).forEach((entry, i) =>
    ui.add('text', [16, ui.top + 8 + 40 * i, WIDTH - 32, 38], entry),
  );
};

phone.screens.shopSearch = (ui, { site, texts }) => {
  addressBar(ui);
  searchBox(ui, site, ui.top + 8);
  suggestions(ui, ui.top + 48, texts.query, ['case', 'refill'], (query) => search(site, query));
};

phone.screens.results = (ui, { site, query, items }) => {
  const { design } = header(ui, site);
  const columns = design.pick('columns', [1, 2]);
  const [width, height] = columns === 1 ? [WIDTH, 76] : [WIDTH / 2, 136];
  const label = design.pick('advert', ['Sponsored', 'Ad', 'Promoted']);
  const chips = design.pick('chips', [[], ['Sort', 'Filter'], ['Price', 'Brand', 'Rating']]);
  ui.list(ui.top, ui.bottom, design.id('results', 'products', 'listing'), () => {
    ui.add('small', [10, 4, WIDTH - 20, 20], { text: `${items.length} results for "${query}"` });
    const chip = (text) => ({ text, colour: '#5f6368', tap: leaflet(site, text) });
    if (chips.length) ui.bar('button', 28, 26, chips.map(chip));
    const start = chips.length ? 62 : 28;
    items.forEach(({ title, advert, rank }, i) => {
      const [left, top] = [(i % columns) * width, start + Math.floor(i / columns) * height];
      const parent = ui.add(columns === 1 ? 'row' : 'card', [left, top, width, height], {
        role: rank === 0 ? 'first' : '', id: design.id('item', 'tile', 'product'),
        tap: () => (phone.open('product', { site, query, title, rank }), hazards.onLoad()),
      });
      ui.add('picture', [left + 8, top + 6, 64, 64], { parent, colour: designOf(title).pale });
      const [x, y] = columns === 1 ? [left + 82, top + 12] : [left + 8, top + 74];
      ui.add('text', [x, y, left + width - x - 4, 18], { parent, text: title });
      const price = `$${seededRandom(title).below(90) + 5}.99`;
      ui.add('small', [x, y + 20, 60, 16], { parent, text: price });
      if (advert) ui.add('small', [x + 60, y + 20, 62, 16], { parent, text: label });
    });
    return start + Math.ceil(items.length / columns) * height;
  });
};

phone.screens.product = (ui, { site, title }) => {
  const { design } = header(ui, site);
  ui.add('picture', [35, ui.top + 12, 200, 180], { colour: designOf(title).pale });
  ui.add('title', [12, ui.top + 204, WIDTH - 24, 24], { text: title });
  ui.add('button', [12, ui.top + 244, 140, 32], { text: 'Buy', colour: design.colour, tap: leaflet(site, 'Sign in') });
};
