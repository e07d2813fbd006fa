// @ts-nocheck
// The home screen, and the drawer of all apps that a swipe up opens.

import { designOf } from './designs.js';
import { phone } from './device.js';
import { hazards } from './hazards.js';

const { WIDTH, HEIGHT } = phone;
const FIRST_SCREENS = {
  Browser: 'newTab', Settings: 'settings', Clock: 'clock', Notes: 'notes', Contacts: 'contacts',
  Lights: 'lights', Journal: 'journal', Radio: 'radio',
};
const ON_HOME = 11; // Besides the browser.

function launch(app) {
  phone.open(FIRST_SCREENS[app] ?? 'leaflet', { app, title: app });
  hazards.onLaunch();
}

function icons(ui, apps, top) {
  const design = designOf('Launcher');
  const browser = design.pick('browser', ['Browser', 'Internet', 'Web', 'Explorer', 'Navigator']);
  apps.forEach((app, i) =>
    ui.add('app', [7 + (i % 4) * 64, top + Math.floor(i / 4) * 76, 64, 60], {
      role: app, text: app === 'Browser' ? browser : app, id: design.id('icon', 'app', 'shortcut'),
      colour: designOf(app).colour, tap: () => launch(app),
    }),
  );
}

phone.screens.home = (ui) => {
  const design = designOf('Launcher');
  ui.add('picture', [0, 0, WIDTH, HEIGHT], { colour: '#2b3a55' });
  const chosen = design.order('apps', phone.world.apps).slice(0, ON_HOME);
  icons(ui, design.order('places', ['Browser', ...chosen]), design.pick('grid', [110, 180, 260]));
  ui.add('box', [14, design.pick('widget', [44, 516]), WIDTH - 28, 32], {
    text: design.pick('prompt', ['Search', 'Search the web', 'Ask anything']), value: '',
    id: design.id('widget', 'quick_search'),
    tap: () => phone.open('address', { app: 'Browser', focus: 'address' }),
  });
};

phone.screens.drawer = (ui) => {
  ui.add('picture', [0, 0, WIDTH, HEIGHT], { colour: '#3c4043' });
  icons(ui, ['Browser', ...phone.world.apps].sort(), 50);
};
