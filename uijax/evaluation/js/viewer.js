// @ts-nocheck
// Steps through episodes. All text from pages is set as text, never as markup.
// The address's fragment holds the episode and the step, so links and the Back button work.
'use strict';

const byId = (id) => document.getElementById(id);
const { episodes, images, shapes, totals } = JSON.parse(byId('data').textContent);
const [RED, GREY] = ['#e11d48', '#9aa3b2'];
const tasks = [...new Set(episodes.map(({ task }) => task))];
let episode, step;

function draw(tag, attributes, text = '', parent = byId('screen')) {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return parent.appendChild(shape);
}

function add(parent, tag, text, className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function sketch([x, y, width, height, text, fill, ink, kind]) {
  const [form, isOn] = kind.split(' ');
  const look = { fill: fill || 'none', stroke: form && form !== 'round' ? GREY : 'none', 'stroke-width': 0.7 };
  const round = form === 'round' || form === 'dot' ? { rx: width / 2, ry: height / 2 } : {};
  draw('rect', { x, y, width, height, ...round, ...look });
  if (isOn) {
    const side = Math.min(width, height, 14);
    const [left, top] = [form === 'box' ? x + width - side : x + (width - side) / 2, y + (height - side) / 2];
    const points = [[0.2, 0.55], [0.42, 0.78], [0.82, 0.25]].map(([a, b]) => [left + a * side, top + b * side]);
    const middle = { cx: x + width / 2, cy: y + height / 2, r: side / 3.5, fill: '#1967d2' };
    const tick = { points: points.join(' '), fill: 'none', stroke: '#1967d2', 'stroke-width': side / 6 };
    draw(form === 'dot' ? 'circle' : 'polyline', { class: 'ticked', ...(form === 'dot' ? middle : tick) });
  }
  if (!text) return;
  const size = Math.min(episode.size[0] > 400 ? 13 : 9, height * 0.85);
  const inside = draw('svg', { x, y, width: Math.max(width, 1), height }); // It clips the text.
  const perLine = Math.max(Math.round(width / (0.5 * size)), 4);
  const lines = height < 3 * size ? [text] : text.match(new RegExp(`\\S.{0,${perLine}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  lines.forEach((line, i) => {
    const baseline = lines.length > 1 ? (i + 1) * 1.2 * size : Math.min(height, 3 * size) / 2 + size / 3;
    const drawn = draw('text', { x: form ? 2 : 0, y: baseline, 'font-size': size, fill: ink || 'black' }, line, inside);
    if (drawn.getComputedTextLength() > width && drawn.getComputedTextLength() < 1.5 * width) {
      drawn.setAttribute('textLength', width - (form ? 4 : 0));
      drawn.setAttribute('lengthAdjust', 'spacingAndGlyphs');
    }
  });
}

function showStep(index) {
  step = Math.max(0, Math.min(index, episode.frames.length - 1));
  const { image, sketch: drawn, box, points = [], url, call } = episode.frames[step] ?? {};
  const [width, height] = episode.size;
  byId('screen').replaceChildren();
  if (image !== undefined) {
    draw('image', { width, height, href: `data:image/png;base64,${images[image]}` });
  }
  for (const shape of drawn ?? []) sketch(shapes[shape]);
  const mark = { class: 'mark', stroke: RED, 'stroke-width': 1.5, fill: RED, 'fill-opacity': 0.15 };
  if (box) draw('rect', { ...mark, x: box[0], y: box[1], width: box[2], height: box[3] });
  if (points.length > 1) draw('polyline', { ...mark, points: points.join(' ') });
  for (const [cx, cy] of points) draw('circle', { ...mark, cx, cy, r: 4 });

  const list = byId('steps');
  [...list.children].forEach((item, i) => item.classList.toggle('current', i === step));
  const item = list.children[step];
  // `scrollIntoView` would move the whole page too.
  if (item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  byId('counter').textContent = `${step + 1} of ${episode.frames.length}`;
  byId('address').textContent = url ?? '';
  byId('back').disabled = step === 0;
  byId('next').disabled = step >= episode.frames.length - 1;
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
      const option = new Option(`${said}. ${each.instruction.slice(0, 80)}`, each.number);
      option.classList.toggle('lost', each.outcome !== 'success');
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
  byId('fields').replaceChildren();
  for (const [key, value] of episode.fields ?? []) {
    add(byId('fields'), 'dt', key);
    add(byId('fields'), 'dd', value);
  }
  byId('screen').setAttribute('viewBox', `0 0 ${episode.size.join(' ')}`);
  byId('viewer').classList.toggle('large', episode.size[0] > 400);
  byId('steps').replaceChildren();
  frames.forEach((frame, i) => {
    const item = add(byId('steps'), 'li', frame.label ?? `the end: ${ending}`);
    for (const text of i ? [] : episode.dialogs) add(item, 'small', `A dialog came first: ${text}`);
    for (const text of frame.dialogs ?? []) add(item, 'small', `A dialog said: ${text}`);
    if (frame.error) add(item, 'small', frame.error, 'lost');
    item.onclick = () => go(episode, i);
  });
}

/** Shows what the address names. Without an episode's number, that is its task's first failure. */
function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const task = tasks.includes(asked.get('task')) ? asked.get('task') : tasks[0];
  const alike = episodes.filter((each) => each.task === task);
  const chosen =
    alike.find(({ number }) => `${number}` === asked.get('episode')) ??
    alike.find(({ outcome }) => outcome !== 'success') ??
    alike[0];
  showEpisode(chosen);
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
    go(named ?? alike.find(({ outcome }) => outcome !== 'success') ?? alike[0], 0);
    byId('viewer').scrollIntoView();
  };
}
document.addEventListener('keydown', (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(episode, step + move);
});
addEventListener('popstate', follow);
// The browser restores its form controls after the script has run.
addEventListener('pageshow', () => setTimeout(follow));
follow();
