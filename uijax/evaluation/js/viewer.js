// Steps through episodes. All text from pages is set as text, never as markup.
'use strict';

const byId = (id) => document.getElementById(id);
const { episodes, images } = JSON.parse(byId('data').textContent);
const RED = '#e11d48';
let episode, step;

function draw(tag, attributes, text = '') {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  byId('screen').append(shape);
}

function showStep(index) {
  step = Math.max(0, Math.min(index, episode.frames.length - 1));
  const { image, sketch, box, point } = episode.frames[step] ?? {};
  const [width, height] = episode.size;
  byId('screen').replaceChildren();
  if (image !== undefined) {
    draw('image', { width, height, href: `data:image/png;base64,${images[image]}` });
  }
  for (const [x, y, width, height, text] of sketch ?? []) {
    draw('rect', { x, y, width, height, fill: 'none', stroke: '#9aa3b2', 'stroke-width': 0.5 });
    draw('text', { x: x + 1, y: y + Math.min(height, 20) / 2 + 3, 'font-size': 8 }, text);
  }
  const mark = { class: 'mark', stroke: RED, 'stroke-width': 1.5, fill: RED, 'fill-opacity': 0.2 };
  if (box) draw('rect', { ...mark, x: box[0], y: box[1], width: box[2], height: box[3] });
  if (point) draw('circle', { ...mark, cx: point[0], cy: point[1], r: 5 });
  [...byId('steps').children].forEach((item, i) => item.classList.toggle('current', i === step));
  byId('back').disabled = step === 0;
  byId('next').disabled = step >= episode.frames.length - 1;
}

function showEpisode(index) {
  episode = episodes[index];
  const { outcome, reward } = episode;
  const ending = reward === null ? outcome : `${outcome}, reward ${+reward.toFixed(3)}`;
  byId('instruction').textContent = episode.instruction;
  byId('screen').setAttribute('viewBox', `0 0 ${episode.size.join(' ')}`);
  byId('screen').classList.toggle('large', episode.size[0] > 400);
  byId('steps').replaceChildren();
  episode.frames.forEach((frame, i) => {
    const item = byId('steps').appendChild(document.createElement('li'));
    item.textContent = frame.label ?? `the end: ${ending}`;
    item.onclick = () => showStep(i);
  });
  showStep(0);
}

for (const { task, seed, outcome } of episodes) {
  const option = new Option(`${task}: ${outcome}${seed ? `, seed ${seed}` : ''}`);
  option.classList.toggle('lost', outcome !== 'success');
  byId('episodes').add(option);
}
byId('episodes').selectedIndex = 0;
byId('episodes').onchange = (event) => showEpisode(event.target.selectedIndex);
byId('back').onclick = () => showStep(step - 1);
byId('next').onclick = () => showStep(step + 1);
document.addEventListener('keydown', (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move) return;
  event.preventDefault();
  showStep(step + move);
});
showEpisode(0);
