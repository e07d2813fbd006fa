// @ts-nocheck
// Settings, Clock, Notes and Contacts; and Lights, Journal and Radio, which no training task has.

import { designOf } from './designs.js';
import { phone } from './device.js';

const { WIDTH } = phone;
const ROW = 52;

function heading(ui, text) {
  const design = designOf(ui.screen.app);
  const parent = ui.add('panel', [0, ui.top, WIDTH, 44], { colour: design.pale });
  ui.add('title', [14, ui.top + 9, 170, 26], { parent, text });
  ui.add('icon', [WIDTH - 36, ui.top + 7, 30, 30], {
    parent, glyph: '?', description: design.pick('help', ['Help', 'About', 'Feedback']),
    tap: () => phone.open('leaflet', { title: 'Help' }),
  });
  ui.top += 44;
  return design;
}

/** A list with a row for each text. `details` gives the row's own, and `extra` adds to it. */
function rows(ui, design, texts, details, extra) {
  ui.list(ui.top, ui.bottom, design.id('list', 'entries'), () => {
    texts.forEach((text, i) => {
      const parent = ui.add('row', [0, ROW * i, WIDTH, ROW], details(text));
      ui.add('text', [16, ROW * i + 14, 190, 24], { parent, text });
      extra?.(text, ROW * i, parent);
    });
    return ROW * texts.length;
  });
}

/** The button that makes a new entry, in a corner or across the bottom. */
function adder(ui, design, noun, screen) {
  const name = `${design.pick('verb', ['Add', 'New', 'Create'])} ${noun}`;
  const focus = design.pick('autofocus', ['entry', null]);
  const details = { role: 'add', colour: design.colour, tap: () => phone.open(screen, { focus }) };
  if (design.pick('adder', [true, false])) {
    ui.add('button', [WIDTH - 62, ui.bottom - 62, 46, 46], { ...details, glyph: '+', description: name });
  } else ui.add('button', [40, ui.bottom - 50, WIDTH - 80, 34], { ...details, text: name });
}

/** A box whose text a button saves. Whether Enter does too is the design's choice. */
function editor(ui, title, hints, save) {
  const design = heading(ui, title);
  const keep = () => {
    const text = ui.screen.texts.entry?.trim();
    if (text && save(text)) Object.assign(phone.state, { focus: null }).stack.pop();
  };
  const submit = design.pick('enter', [keep, null]);
  ui.box('entry', [12, ui.top + 16, WIDTH - 24, 34], { hint: design.pick('hint', hints), submit });
  const buttons = [
    { text: design.pick('save', ['Save', 'Done', 'OK', 'Keep']), role: 'save', tap: keep },
    { text: design.pick('cancel', ['Cancel', 'Discard']), tap: () => ((phone.state.focus = null), phone.back()) },
  ];
  ui.bar('button', ui.top + 70, 30, design.order('buttons', buttons).map((b) => ({ ...b, colour: design.colour })));
}

phone.screens.settings = (ui) => {
  const design = heading(ui, 'Settings');
  const { switches } = phone.state;
  const details = (name) => ({ role: name, tap: () => (switches[name] = !switches[name]) });
  rows(ui, design, design.order('rows', phone.world.switches), details, (name, top, parent) =>
    ui.add('switch', [WIDTH - 54, top + 16, 38, 20], { parent, checked: switches[name] }),
  );
};

phone.screens.clock = (ui, screen) => {
  const design = heading(ui, 'Clock');
  const tabs = design.order('tabs', ['Alarm', 'World', 'Timer']);
  const tab = (text) => ({ text, role: text, checked: text === screen.tab, tap: () => (screen.tab = text) });
  screen.tab ??= tabs[0];
  ui.bar('centred', ui.top, 34, tabs.map(tab));
  ui.top += 34;
  if (screen.tab !== 'Alarm') return void ui.add('title', [100, 240, 100, 30], { text: '09:41' });
  rows(ui, design, phone.state.alarms, () => ({}));
  adder(ui, design, 'alarm', 'newAlarm');
};

phone.screens.newAlarm = (ui) =>
  editor(ui, 'New alarm', ['Time', 'hh:mm', 'Ring at'], (time) => {
    return /^([01]?\d|2[0-3]):[0-5]\d$/.test(time) && phone.state.alarms.push(time.replace(/^0(?=\d)/, ''));
  });

phone.screens.notes = (ui) => {
  const design = heading(ui, 'Notes');
  rows(ui, design, phone.state.notes, (title) => ({ tap: () => phone.open('leaflet', { title }) }));
  adder(ui, design, 'note', 'newNote');
};

phone.screens.newNote = (ui) =>
  editor(ui, 'New note', ['Write here', 'Note', 'Start typing'], (text) => phone.state.notes.push(text));

phone.screens.contacts = (ui) => {
  const design = heading(ui, 'Contacts');
  const details = (contact) => ({ role: contact, tap: () => phone.open('contact', { contact }) });
  rows(ui, design, design.order('rows', phone.world.contacts), details);
};

phone.screens.contact = (ui, { contact }) => {
  const design = heading(ui, contact);
  const other = (text) => ({ text, tap: () => phone.open('leaflet', { title: text }) });
  const call = {
    text: design.pick('call', ['Call', 'Dial', 'Phone']), role: 'call',
    tap: () => phone.open('leaflet', { title: `Calling ${contact}`, calling: contact }),
  };
  const buttons = design.order('ways', [call, other('Message'), other('Email')]);
  ui.bar('button', ui.top + 40, 32, buttons.map((button) => ({ ...button, colour: design.colour })));
};

phone.screens.lights = (ui) => {
  const design = heading(ui, 'Lights');
  const { switches } = phone.state;
  design.order('tiles', phone.world.lights).forEach((name, i) => {
    const [left, top] = [8 + (i % 2) * 131, ui.top + 10 + Math.floor(i / 2) * 96];
    const tap = () => (switches[name] = !switches[name]);
    const parent = ui.add('card', [left, top, 123, 88], { role: name, colour: design.pale, tap });
    ui.add('text', [left + 10, top + 10, 108, 24], { parent, text: name });
    ui.add('switch', [left + 10, top + 54, 38, 20], { parent, checked: switches[name] });
  });
};

phone.screens.journal = (ui) => {
  const design = heading(ui, 'Journal');
  rows(ui, design, phone.state.entries, (title) => ({ tap: () => phone.open('leaflet', { title }) }));
  adder(ui, design, 'entry', 'newEntry');
};

phone.screens.newEntry = (ui) =>
  editor(ui, 'New entry', ['What happened today?', 'Entry'], (text) => phone.state.entries.push(text));

phone.screens.radio = (ui) => {
  const design = heading(ui, 'Radio');
  const details = (station) => ({ role: station, tap: () => phone.open('station', { station }) });
  rows(ui, design, design.order('rows', phone.world.stations), details);
};

phone.screens.station = (ui, { station }) => {
  const design = heading(ui, station);
  const other = (text) => ({ text, tap: () => phone.open('leaflet', { title: text }) });
  const play = {
    text: design.pick('play', ['Play', 'Listen', 'Tune in']), role: 'play',
    tap: () => phone.open('leaflet', { title: `Playing ${station}`, playing: station }),
  };
  ui.add('picture', [35, ui.top + 16, 200, 160], { colour: designOf(station).pale });
  const buttons = design.order('ways', [play, other('Schedule'), other('Share')]);
  ui.bar('button', ui.top + 200, 32, buttons.map((button) => ({ ...button, colour: design.colour })));
};
