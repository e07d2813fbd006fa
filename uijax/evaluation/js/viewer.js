// @ts-nocheck
// Steps through episodes. All text from pages is set as text, never as markup.
// The address's fragment holds the episode and the step, so links and the Back button work.

import { drawFrame, LARGE_PX } from './drawing.js';
import { sentences } from './events.js';
import { Zoom } from './zoom.js';

const byId = (id) => document.getElementById(id);
const { episodes, images, shapes, totals } = JSON.parse(byId('data').textContent);
const tasks = [...new Set(episodes.map(({ task }) => task))];
const zoom = new Zoom(byId('window'), byId('screen'), [...document.querySelectorAll('[data-zoom]')]);
const roomy = matchMedia('(min-width: 1000px)');
const isFaulty = ({ outcome, unwanted }) => outcome !== 'success' || Boolean(unwanted?.length);
let episode, step;

function add(parent, tag, text, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function showStep(index) {
  step = Math.max(0, Math.min(index, episode.frames.length - 1));
  const frame = episode.frames[step] ?? {};
  const { url, call, tabs = [] } = frame;
  byId('open-tabs').replaceChildren();
  for (const [title, isActive] of tabs) {
    Object.assign(add(byId('open-tabs'), 'li', title), { title, ariaCurrent: `${isActive}` });
  }
  zoom.show(drawFrame(byId('screen'), frame, frame.size ?? episode.size, { images, shapes }));

  const list = byId('steps');
  [...list.children].forEach((item, i) => {
    item.classList.toggle('current', i === step);
    Object.assign(item, { ariaCurrent: i === step ? 'step' : null, tabIndex: i === step ? 0 : -1 });
  });
  const item = list.children[step];
  if (list.contains(document.activeElement)) item.focus({ preventScroll: true });
  // `scrollIntoView` would move the whole page too.
  if (item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  byId('counter').textContent = `${step + 1} of ${episode.frames.length}`;
  byId('address').textContent = byId('address').title = url ?? '';
  byId('back').ariaDisabled = step === 0; // A disabled button would lose the focus.
  byId('next').ariaDisabled = step >= episode.frames.length - 1;
  byId('call').hidden = !call;
  if (!call) return;
  const tokens = [call.prompt_tokens, call.completion_tokens].map((count) => count ?? 'uncounted');
  byId('tokens').textContent = `${tokens[0]} prompt and ${tokens[1]} reply tokens, ${call.seconds.toFixed(1)} s`;
  [byId('prompt').textContent, byId('reply').textContent] = [call.prompt, call.reply];
}

function showEpisode(chosen) {
  episode = chosen;
  const { task, seed, outcome, reward, frames } = episode;
  const alike = episodes.filter((each) => each.task === task);
  byId('episodes').replaceChildren(
    ...alike.map((each) => {
      const said = `${each.number}: ${each.outcome} in ${each.steps} step${each.steps === 1 ? '' : 's'}`;
      const changed = each.unwanted?.length ? ', with unwanted changes' : '';
      const option = new Option(`${said}${changed}. ${each.instruction.slice(0, 80)}`, each.number);
      option.classList.toggle('lost', isFaulty(each));
      return option;
    }),
  );
  byId('episodes').value = episode.number;
  byId('tasks').selectedIndex = tasks.indexOf(task);
  byId('shown').textContent = `${alike.length} of this task's ${totals[task]} episodes`;
  byId('more').hidden = alike.length === totals[task];

  const ending = reward === null ? outcome : `${outcome}, reward ${+reward.toFixed(3)}`;
  byId('instruction').textContent = episode.instruction;
  byId('ending').textContent = reward === null ? '' : `${ending}${seed ? `, seed ${seed}` : ''}`;
  byId('why').textContent = reward === null ? '' : (episode.why ?? '');
  byId('unwanted').replaceChildren();
  for (const change of episode.unwanted ?? []) add(byId('unwanted'), 'li', `Unwanted change: ${change}`);
  if (episode.unwanted?.length === 0) byId('ending').append(', no unwanted changes');
  byId('missing').hidden = true;
  byId('fields').replaceChildren();
  for (const [key, value] of episode.fields ?? []) {
    add(byId('fields'), 'dt', key);
    add(byId('fields'), 'dd', value);
  }
  byId('viewer').classList.toggle('large', episode.size[0] > LARGE_PX);
  sizeEpisodeList();
  byId('steps').replaceChildren();
  frames.forEach((frame, i) => {
    const item = add(byId('steps'), 'li', frame.label ?? `the end: ${ending}`);
    if (frame.role) add(item, 'span', frame.role, 'role');
    for (const text of i ? [] : sentences(episode)) add(item, 'small', `Before it: ${text}`, 'event');
    if (frame.away) add(item, 'small', `The target was ${frame.away.where}.`);
    for (const text of sentences(frame)) add(item, 'small', text, 'event');
    if (frame.error) add(item, 'small', frame.error, 'lost');
    item.onclick = () => go(episode, i);
  });
}

/** The episodes are an open list only where there is room for one beside the screen. */
function sizeEpisodeList() {
  byId('episodes').size = roomy.matches && episode.size[0] <= LARGE_PX ? 20 : 1;
}

/** Shows what the address names. Without an episode's number, that is its task's first failure. */
function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const task = tasks.includes(asked.get('task')) ? asked.get('task') : tasks[0];
  const alike = episodes.filter((each) => each.task === task);
  const chosen =
    alike.find(({ number }) => `${number}` === asked.get('episode')) ??
    alike.find(isFaulty) ??
    alike[0];
  showEpisode(chosen);
  const isAsked = chosen.task === asked.get('task') && `${chosen.number}` === asked.get('episode');
  byId('missing').hidden = isAsked || !asked.has('episode');
  showStep((Number(asked.get('step')) || 1) - 1);
}

/** A step is no new entry in the history, but an episode is. */
function go(chosen, index) {
  const isNew = chosen !== episode;
  if (isNew) showEpisode(chosen);
  showStep(index);
  const fragment = `#${new URLSearchParams({ task: chosen.task, episode: chosen.number, step: step + 1 })}`;
  try {
    history[isNew ? 'pushState' : 'replaceState'](null, '', fragment);
  } catch {
    // A notebook's frame has no address to keep it in.
  }
}

for (const task of tasks) byId('tasks').add(new Option(task));
byId('tasks').onchange = ({ target }) => go(episodes.find(({ task }) => task === tasks[target.selectedIndex]), 0);
byId('episodes').onchange = ({ target }) =>
  go(episodes.find(({ task, number }) => task === episode.task && `${number}` === target.value), 0);
byId('back').onclick = () => go(episode, step - 1);
byId('next').onclick = () => go(episode, step + 1);
for (const link of document.querySelectorAll('a[data-task]')) {
  const alike = episodes.filter(({ task }) => task === link.dataset.task);
  if (!alike.length) continue;
  link.href = `#${new URLSearchParams({ ...link.dataset })}`;
  link.onclick = (event) => {
    event.preventDefault();
    const named = alike.find(({ number }) => `${number}` === link.dataset.episode);
    go(named ?? alike.find(isFaulty) ?? alike[0], 0);
    byId('viewer').scrollIntoView();
  };
}
document.addEventListener('keydown', (event) => {
  const inList = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
  const moves = { ArrowLeft: -1, ArrowRight: 1, ...(byId('steps').contains(event.target) && inList) };
  const move = moves[event.key];
  if (!move || zoom.isPanning || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(episode, step + move);
});
addEventListener('popstate', follow);
// The browser restores its form controls after the script has run.
addEventListener('pageshow', () => setTimeout(follow));
roomy.addEventListener('change', sizeEpisodeList);
follow();
if (location.hash.includes('task=')) byId('viewer').scrollIntoView();
