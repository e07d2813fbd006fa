// The browser app: its address bar, and a search engine.

const { phone } = uijax;
const { WIDTH } = phone;
const BAR = 40;
const TOPICS = ['explained', 'latest news', 'forum', 'in pictures', 'guide', 'questions'];

const hint = (design) =>
  design.pick('hint', ['Search or type an address', 'Enter a web address', 'Where to?', 'Type a URL']);

/** Adds the bar at the top or the bottom, and leaves the rest of the screen to the page. */
phone.addressBar = (ui) => {
  const design = phone.design('Browser');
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
phone.suggestions = (ui, top, text, endings, choose) => {
  if (!text) return;
  endings.forEach((ending, i) => {
    const suggested = `${text} ${ending}`;
    ui.add('text', [16, top + 34 * i, WIDTH - 32, 32], { text: suggested, tap: () => choose(suggested) });
  });
};

function go(typed) {
  const site = typed.toLowerCase().replace(/^(https?:\/\/)?(www\.)?|\/$/g, '');
  phone.state.stack.pop();
  if (phone.world.shops.includes(site)) return phone.enterShop(site);
  const named = phone.world.shops.filter((shop) => site.includes(shop.split('.')[0]));
  const hits = [
    ...named.map((shop) => ({ title: shop, shop })),
    ...TOPICS.map((topic) => ({ title: `${typed}: ${topic}` })),
  ];
  const adverts = Array.from({ length: phone.hazards.adverts() }, () => ({
    title: `Save on ${typed}`, advert: true,
  }));
  const results = [...adverts, ...phone.hazards.reordered(hits)];
  phone.open('web', { app: 'Browser', query: typed, results });
  phone.hazards.onLoad();
}

phone.screens.newTab = (ui) => {
  const design = phone.design('Browser');
  phone.addressBar(ui);
  const tiles = design.order('tiles', ['News', 'Sport', 'Videos', 'Recipes', 'Travel', 'Games']);
  const tile = (text) => ({ text, colour: design.colour, tap: () => phone.open('leaflet', { title: text }) });
  ui.add('title', [16, ui.top + 70, 200, 26], { text: design.pick('title', ['New tab', 'Start page']) });
  ui.bar('button', ui.top + 120, 30, tiles.slice(0, 3).map(tile));
};

phone.screens.address = (ui, { texts }) => {
  const design = phone.design('Browser');
  const id = design.id('url_bar', 'location', 'omnibox');
  ui.box('address', [8, ui.top + 6, WIDTH - 16, 30], { hint: hint(design), id, submit: go });
  phone.suggestions(ui, ui.top + 46, texts.address, ['reviews', 'near me'], go);
};

phone.screens.web = (ui, { results }) => {
  const design = phone.design('Browser');
  phone.addressBar(ui);
  ui.list(ui.top, ui.bottom, design.id('results', 'serp'), () => {
    results.forEach(({ title, shop, advert }, i) => {
      const tap = () => (shop ? phone.enterShop(shop) : phone.open('leaflet', { title }));
      const parent = ui.add('row', [0, 70 * i, WIDTH, 70], { tap });
      ui.add('small', [12, 70 * i + 10, 240, 16], { parent, text: advert ? 'Ad' : 'Web result' });
      ui.add('title', [12, 70 * i + 30, 250, 22], { parent, text: title });
    });
    return 70 * results.length;
  });
};
