// Hand-written markup and styles, as `kit.js` makes them.

import { Kit, loadBasics } from './kit.js';

export async function load() {
  await loadBasics();
  return Object.assign(new Kit(), { isStyled: true });
}
