// Turns off the parts of MiniWoB++'s core.js that are for people.

import { createElement, dom } from './runtime.js';

const DISPLAY = ['createDisplay', 'updateDisplay', 'countdownTimer', 'clearTimer', 'canvasClear'];

/** Removes the score panel, and the START cover, on which a click would erase the reward. */
export function silenceCore() {
  const { core } = /** @type {{core?: Record<string, unknown>}} */ (window);
  if (!core?.startEpisodeReal || core.cover_div) return;
  for (const name of DISPLAY) core[name] = () => {};
  core.cover_div = createElement('div');
  const counter = createElement('template');
  counter.id = 'episode-id';
  dom(document).head.append(counter);
  console.log = () => {};
}
