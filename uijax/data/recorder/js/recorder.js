// @ts-nocheck
// Shows the running episode, and sends actions to the server one at a time.

import { routeKeyboard } from './controls.js';
import { Gestures } from './gestures.js';
import { tabButtons } from './tabs.js';

const ENDING_MS = 700; // The next episode appears once there has been no input for this long.
const MAX_SCALE = 4;
const [SIDE_PX, MARGIN_PX] = [300, 34]; // The room that the screen leaves to the rest of the page.
const UNREACHABLE = 'The recorder does not answer. Start it again and open the address it prints.';

const byId = (id) => document.getElementById(id);
const screen = byId('screen');

let shown = null; // The state whose episode is on the screen.
let upcoming = null; // The state of the next episode, while the ending of this one is shown.
let endingTimer = 0;
let queue = [];
let sending = false;

const gestures = new Gestures(screen, byId('keyboard'), {
  size: () => shown.size,
  accepts: () => accepts() && !shown.dialog,
  takeHover: () => setHover(false),
  send: (action) => enqueue('/act', { action }),
});

/** Whether input counts now. Input during an ending is dropped, and keeps the ending up. */
function accepts() {
  if (upcoming) holdEnding();
  return Boolean(shown) && !upcoming;
}

/** Sets whether the next click is a hover, and returns whether it was to be one. */
function setHover(on) {
  const was = byId('hover').getAttribute('aria-pressed') === 'true';
  byId('hover').setAttribute('aria-pressed', on);
  return was;
}

function enqueue(path, body) {
  queue.push([path, { episode: shown.episode, ...body }]);
  drain();
}

async function drain() {
  if (sending) return;
  sending = true;
  while (queue.length) await request(...queue.shift());
  sending = false;
}

async function request(path, body) {
  const headers = { 'Content-Type': 'application/json' };
  let response, reply;
  try {
    response = await fetch(path, body && { method: 'POST', headers, body: JSON.stringify(body) });
    reply = await response.json();
  } catch {
    queue = [];
    return setError(UNREACHABLE);
  }
  if (response.status === 409) return request('/state'); // Another tab has ended the episode.
  setError(reply.error);
  if (!response.ok) return;
  showTotals(reply);
  if (shown && reply.episode !== shown.episode) showEnding(reply);
  else show(reply);
}

function setError(message) {
  byId('error').hidden = !message;
  byId('error').textContent = message ?? '';
}

function showTotals({ saved, last, can_drop: canDrop, can_restore: canRestore }) {
  Object.assign(byId('drop'), { disabled: !canDrop, hidden: canRestore });
  byId('restore').hidden = !canRestore;
  byId('saved').textContent = saved;
  byId('outcome').textContent = last?.outcome ?? 'none';
  let reward = last?.reward == null ? 'not saved' : `reward ${Number(last.reward.toFixed(2))}`;
  if (canRestore && last.reward !== null) reward = 'dropped';
  byId('detail').textContent = last ? `last episode, ${reward}` : 'last episode';
}

function showEnding(state) {
  queue = [];
  gestures.cancel();
  setHover(false);
  showDialog(null);
  upcoming = state;
  const last = state.last?.episode === shown.episode ? state.last : { outcome: 'ended' };
  if (last.screen) screen.src = last.screen;
  const ending = { hidden: false, className: last.outcome, textContent: last.outcome };
  Object.assign(byId('ending'), ending);
  holdEnding();
}

function holdEnding() {
  clearTimeout(endingTimer);
  endingTimer = setTimeout(() => show(upcoming), ENDING_MS);
}

function show(state) {
  const begins = state.episode !== shown?.episode;
  [shown, upcoming] = [state, null];
  screen.src = state.screen;
  const { steps, step_limit: limit } = state;
  byId('steps').textContent = limit ? `${steps} of ${limit}` : steps;
  showDialog(state.dialog);
  byId('tabs').replaceChildren(...tabButtons(state.tabs, sendOnPress));
  if (!begins) return;
  byId('ending').hidden = true;
  byId('finish').hidden = !state.can_finish;
  byId('back').hidden = byId('forward').hidden = !state.can_travel;
  byId('task').textContent = state.task;
  byId('seed').textContent = `seed ${state.seed}`;
  byId('instruction').textContent = state.instruction;
  byId('fields').replaceChildren(...state.fields.map(fieldButton));
  fit();
}

/** Input that was made before a dialog opened is dropped, as it is no answer. */
function showDialog(dialog) {
  const [form, box] = [byId('dialog'), byId('answer')];
  if (!dialog) {
    if (!form.hidden) byId('keyboard').focus({ preventScroll: true });
    form.hidden = true;
    return;
  }
  queue = [];
  gestures.cancel();
  form.hidden = false;
  byId('question').textContent = dialog.message;
  box.hidden = dialog.kind !== 'prompt';
  box.value = dialog.default;
  box.required = Boolean(dialog.default); // An empty answer would stand for the default.
  (box.hidden ? byId('accept') : box).focus();
  box.select();
}

function answer(action) {
  if (shown.dialog && !sending) enqueue('/act', { action });
}

function fieldButton([name, value], field) {
  const button = document.createElement('button');
  button.textContent = button.title = `Type ${name}: ${value}`;
  onPress(button, () => {
    if (shown.dialog?.kind === 'prompt') byId('answer').value = value;
    else gestures.send({ type: 'TYPE_FIELD', field });
  });
  return button;
}

/** Scales the screen to the window: by a whole number, which keeps it sharp, from 2 up. */
function fit() {
  if (!shown) return;
  const [width, height] = shown.size;
  const room = [(innerWidth - SIDE_PX - MARGIN_PX) / width, (innerHeight - MARGIN_PX) / height];
  const most = Math.max(Math.min(...room, MAX_SCALE), 0.5);
  const scale = most < 2 ? most : Math.floor(most);
  screen.style.width = `${width * scale}px`;
  screen.style.height = `${height * scale}px`;
  screen.style.imageRendering = scale < 2 ? 'auto' : 'pixelated';
}

/** A press counts only if it began and ended in one running episode. */
function onPress(button, run) {
  let pressedIn;
  button.addEventListener('mousedown', (event) => {
    event.preventDefault(); // The keyboard belongs to the task, so no button takes the focus.
    pressedIn = accepts() ? shown.episode : null;
  });
  button.addEventListener('click', (event) => {
    if (accepts() && (pressedIn === shown.episode || !event.detail)) run();
  });
}

function sendOnPress(button, action) {
  onPress(button, () => gestures.send(action));
}

sendOnPress(byId('back'), { type: 'BACK' });
sendOnPress(byId('forward'), { type: 'FORWARD' });
onPress(byId('drop'), () => enqueue('/drop', {}));
onPress(byId('restore'), () => enqueue('/restore', {}));
routeKeyboard(byId('side'), () => {
  const inDialog = shown?.dialog?.kind === 'prompt' ? 'answer' : 'accept';
  byId(shown?.dialog ? inDialog : 'keyboard').focus({ preventScroll: true });
});
onPress(byId('wait'), () => gestures.send({ type: 'NOOP' }));
onPress(byId('finish'), () => gestures.send({ type: 'FINISH' }));
onPress(byId('hover'), () => setHover(!setHover(false)));
onPress(byId('skip'), () => {
  gestures.flush();
  enqueue('/skip', {});
});
byId('dialog').addEventListener('submit', (event) => {
  event.preventDefault();
  const text = byId('answer').value;
  answer({ type: 'ACCEPT_DIALOG', text: text === shown.dialog?.default ? '' : text });
});
byId('dialog').addEventListener('keydown', (event) => {
  event.stopPropagation(); // These keys are not the task's.
  if (event.key === 'Escape') answer({ type: 'DISMISS_DIALOG' });
});
onPress(byId('dismiss'), () => answer({ type: 'DISMISS_DIALOG' }));
addEventListener('resize', fit);
request('/state');
