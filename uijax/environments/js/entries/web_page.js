// Episodes on an ordinary page. Python loads quiet.js or virtual_page.js before this, as its clock.

export { stopWatching } from '../changes.js';
export { readDocument, reveal } from '../document.js';
export { forgetRows } from '../repeats.js';
export { renewPatience } from '../requests.js';
export {
  getClipboard,
  isParsed,
  observe,
  setClipboard,
  shows,
  store,
  traverse,
  visit,
} from '../webpage.js';
