// @ts-nocheck
// The family `settings`.

import { between, h, maybe, pick, shuffled, sites, some, times } from './chance.js';
import { commit, deed, families, giveUp } from './episode.js';
import { framed, makeShell, places } from './frame.js';
import { heading, newLook, standard } from './kits.js';
import { click, sections } from './layers.js';
import { listed, named, say } from './speech.js';
import { caption, valued } from './valued.js';

/** A page of settings in sections, which count once they are saved, if it has a button for that. */
function settingsPage() {
  const chosen = some(Object.entries(sites.lexicon.settings), 1, 4);
  const titles = chosen.map(([name, [others]]) => pick([name, name, ...others]));
  const made = chosen.map(([, [, switches, choices]]) =>
    shuffled([
      ...some(switches, 1, 5).map((name) => valued.switch(name)),
      ...some(choices, 0, 2).map((line) => valued.choice(line.split(' = ')[0], line.split(' = ')[1].split(', '))),
      ...times(between(0, 2), () => valued.any(caption())),
    ]));
  const contents = made.map((own) => own.map(([control]) => control.node));
  const group = titles.length > 1 && maybe(0.7) && sections(titles, contents);
  const note = h('div', { role: 'status' });
  const save = maybe(0.75) && standard('save', () => (commit('save'), (note.textContent = pick(['Saved.', 'Your changes have been saved.', '']))), { isPrimary: true });
  const node = h('div', {}, heading('Settings', 1), note, group ? group.node : titles.map((title, i) => [heading(title, 3), contents[i]]), h('div', {}, save, save && maybe() && standard('cancel', () => commit('cancel'))));
  const goal = () => {
    const i = between(0, titles.length - 1);
    const own = some(made[i], 1, pick([1, 2, 3])).map(([, make]) => make());
    const others = made.flat().map(([control]) => [control, control.get()]);
    let text = listed(own.map((each) => each.said));
    if (maybe(0.6)) [text, (group || {}).isNamed] = [say('$1 in the $2 settings | $1 under $2 | ~open $2 and $1 | ~go to the $2 section and $1', text, named(titles[i])), true];
    if (save && maybe()) text += pick([' and ~save', ', then ~save the changes', ' and ~apply it']);
    const open = () => own.flatMap((each) => each.moves());
    const changed = () => others.filter(([control, before]) => `${control.get()}` !== `${before}`).length;
    if (!save) return { said: text, moves: open };
    return deed(text, (done) => done === 'save' && !open().length && changed() <= own.length, () => (open().length ? open() : changed() > own.length ? giveUp() : click(save)));
  };
  return { node, goal };
}

families.settings = () => {
  newLook();
  const settings = settingsPage();
  if (maybe(0.4)) return framed([settings.node]), () => [settings.goal()];
  const show = (...args) => shell.show(...args);
  const page = { caption: pick(['Settings', 'Preferences', 'Options', 'Configuration']), open: () => show('Settings', settings.node) };
  const pages = shuffled([page, ...places(between(2, 10), show)]);
  const shell = makeShell(pages, [], { hasAccount: true });
  pick(pages).open();
  return () => {
    const goal = settings.goal();
    const { moves } = goal;
    if (maybe()) goal.said = say('~go to $2 and $1 | ~open $2, then $1 | $1 on the $2 page', goal.said, named(page.caption));
    goal.moves = () => (moves().length && !settings.node.isConnected ? click(page.link) : moves());
    return [goal];
  };
};
