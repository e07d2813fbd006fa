// Keeps the hit tests of one reading for the next, if the site has stood still in between.
//
// That is so after most typing and ticking. No rule of a site's style sheet depends on the focus, the
// pointer or a value. So what a point hits changes only with the markup, or when something moves.

import '../annotate.js';
import { openList } from '../dropdown.js';
import { hooks } from '../hooks.js';
import { hits, Map, MutationObserver } from '../runtime.js';

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };
const [LEFT, HEIGHT] = [3, 6]; // The first and the last place of a row's box.

let known = new Map();
/** @type {unknown[][] | null} The rows of the last reading, until the markup changes. */
let lastRows = null;

function noteChange() {
  lastRows = null;
  observer.disconnect(); // One change is enough, and a new view makes thousands.
}

const observer = new MutationObserver(noteChange);

/** @param {unknown[][]} rows */
function hasMoved(rows) {
  if (rows.length !== lastRows?.length) return true;
  for (let i = 0; i < rows.length; i++) {
    for (let k = LEFT; k <= HEIGHT; k++) if (rows[i][k] !== lastRows[i][k]) return true;
  }
  return false;
}

const { annotate } = hooks;

hooks.annotate = (rows, veils) => {
  if (observer.takeRecords().length || openList() || hasMoved(rows)) known = new Map();
  hits.known = known;
  try {
    annotate?.(rows, veils);
  } finally {
    hits.known = null;
  }
  lastRows = rows;
  observer.observe(document, EVERYTHING);
};
