// Reading a page of BrowserGym's, and finding what its actions are to act on.

export { mark, markBox, markOptions, observe } from '../browsergym.js';
export { operate } from '../operate.js';
export { getClipboard, setClipboard } from '../webpage.js';
