// Reading a page that the user drives with Playwright, for grounding commands in it.

export { stringify } from '../builtins.js';
export { readDocument, reveal } from '../document.js';
export { operate } from '../operate.js';
export { refOf, targetOf } from '../snapshot.js';
