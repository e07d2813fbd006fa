// @ts-nocheck
// What gets in the way: dialogs, slow loads, identity checks, adverts and reordered results.

import { addressBar } from './address_bar.js';
import { designOf } from './designs.js';
import { phone } from './device.js';

const { WIDTH } = phone;
const CHANCES = { appDialog: 0.2, sitePopUp: 0.45, identityCheck: 0.15, slowLoad: 0.25, advert: 0.6 };

// A question, the answers that dismiss it, and those that lead away.
const APP_DIALOGS = [
  ['An update is ready', ['Later', 'Not now', 'Skip'], ['Update', 'Install']],
  ['Enjoying this app?', ['No thanks', 'Later', 'Dismiss'], ['Rate it', 'Review']],
  ['Back up your data?', ['Not now', 'Cancel', 'No thanks'], ['Set up', 'Sign in']],
];
const SITE_POP_UPS = [
  ['We use cookies', ['Accept all', 'Agree', 'Got it'], ['Manage choices', 'Read the policy']],
  ['10% off your first order', ['No thanks', 'Close', 'Maybe later'], ['Subscribe', 'Claim offer']],
  ['Better in our app', ['Stay here', 'Not now', 'Close'], ['Get the app', 'Install']],
  ['Choose your branch', ['Skip', 'Dismiss', 'Later'], ['Share location', 'Find a branch']],
];

const happens = (hazard) => phone.state.hazards && phone.state.random.chance(CHANCES[hazard]);

function ask(questions, cancellable) {
  const { state } = phone;
  const { pick, shuffled } = state.random;
  const [question, dismissals, detours] = pick(questions);
  const [top, cross, detour] = [pick([120, 210, 420]), state.random.chance(0.25), pick(detours)];
  const close = () => (state.dialog = null);
  const leave = () => (close(), phone.open('leaflet', { title: detour }));
  const answers = [{ text: detour, tap: leave, colour: '#1a73e8' }];
  if (!cross) answers.push({ text: pick(dismissals), tap: close, role: 'dismiss', colour: '#5f6368' });
  const buttons = shuffled(answers);
  const layOut = (ui) => {
    const parent = ui.add('card', [14, top, WIDTH - 28, 130], { colour: 'white' });
    ui.add('title', [26, top + 30, WIDTH - 52, 24], { parent, text: question });
    buttons.forEach((each, i) => ui.add('button', [26 + 112 * i, top + 84, 106, 30], { parent, ...each }));
    if (!cross) return;
    const icon = { parent, role: 'dismiss', glyph: '×', description: 'Close', tap: close };
    ui.add('icon', [WIDTH - 44, top + 2, 28, 28], icon);
  };
  state.dialog = { layOut, cancellable };
}

function checkIdentity(site) {
  const { state } = phone;
  let checked = false;
  const pass = () => checked && (state.verified.add(site), (state.dialog = null));
  const help = () => ((state.dialog = null), phone.replace('leaflet', { title: 'Why this check?' }));
  const layOut = (ui) => {
    const parent = ui.add('card', [0, 60, WIDTH, 460], { colour: 'white' });
    ui.add('title', [24, 150, 230, 24], { parent, text: 'Confirm that it is you' });
    ui.add('tick', [24, 200, 26, 26], {
      parent, checked, role: checked ? '' : 'dismiss', glyph: checked ? '✓' : '',
      description: 'I am not a robot', tap: () => (checked = !checked),
    });
    ui.add('text', [60, 200, 180, 26], { parent, text: 'I am not a robot' });
    const role = checked ? 'dismiss' : '';
    ui.add('button', [24, 260, 110, 30], { parent, role, text: 'Continue', tap: pass, colour: '#1a73e8' });
    ui.add('small', [24, 320, 120, 20], { parent, text: 'Why this check?', tap: help });
  };
  state.dialog = { layOut, cancellable: false };
}

export const hazards = {
  onLaunch: () => happens('appDialog') && ask(APP_DIALOGS, true),
  onLoad: () => happens('slowLoad') && (phone.state.loading = 1 + phone.state.random.below(2)),
  onEnteringSite(site) {
    if (!phone.state.verified.has(site) && happens('identityCheck')) checkIdentity(site);
    else if (happens('sitePopUp')) ask(SITE_POP_UPS, false);
  },
  adverts: () => (happens('advert') ? 1 + phone.state.random.below(2) : 0),
  reordered: (items) => (phone.state.hazards ? phone.state.random.shuffled(items) : items),
};

phone.screens.loading = (ui) => {
  addressBar(ui);
  ui.add('spinner', [WIDTH / 2 - 20, 250, 40, 40], { description: 'Loading' });
};

/** Any page that is of no use, with a title. */
phone.screens.leaflet = (ui, { title, app }) => {
  if (app === 'Browser') addressBar(ui);
  ui.add('title', [12, ui.top + 16, WIDTH - 24, 26], { text: title });
  ui.add('picture', [12, ui.top + 56, WIDTH - 24, 150], { colour: designOf(title).pale });
  ui.add('small', [12, ui.top + 216, WIDTH - 24, 20], { text: 'Nothing more to see here' });
};
