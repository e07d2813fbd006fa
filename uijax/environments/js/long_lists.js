// @ts-nocheck
// A page with more elements than an observation holds loses rows from the ends of its long lists,
// but neither the rows that the instruction names nor what comes after those lists.

import { options } from './options.js';
import { dom, heightOf, Map, Set } from './runtime.js';

const LONG_LIST = 100; // Rows.
const NAMED_ROWS = 20; // That are kept of each list.

const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu));
const sizeOf = (element) => 1 + dom(element).getElementsByTagName('*').length;

/** The rows that share most with these words. A word counts for less the more rows have it. */
function namedRows(rows, words) {
  const shared = rows.map((row) => {
    const walker = dom(document).createTreeWalker(row, NodeFilter.SHOW_TEXT);
    let text = '';
    while (walker.nextNode()) text += ` ${walker.currentNode.data}`;
    return [...wordsOf(text)].filter((word) => words.has(word));
  });
  const counts = new Map();
  for (const word of shared.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const rarity = (word) => Math.log(rows.length / counts.get(word));
  return rows
    .map((row, i) => ({ row, score: shared[i].reduce((sum, word) => sum + rarity(word), 0) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, NAMED_ROWS)
    .map(({ row }) => row);
}

/** The rows to leave out of an observation of `root`, with the number of elements in each. */
export const surplusRows = (root, named) => {
  const surplus = new Map();
  let excess = root ? sizeOf(root) - options.maxElements : 0;
  if (excess <= 0) return surplus;
  // A tenth is left for lines of loose text, which count as elements too.
  excess += options.maxElements / 10;
  const lists = [root, ...dom(root).querySelectorAll('*')].filter(
    (list) => dom(list).childElementCount >= LONG_LIST && dom(list).localName !== 'select',
  );
  lists.sort((a, b) => sizeOf(b) - sizeOf(a));
  for (const list of lists) {
    const rows = [...dom(list).children];
    const kept = new Set(namedRows(rows, wordsOf(named)));
    for (const row of rows.reverse()) {
      if (excess <= 0) return surplus;
      const { top, bottom } = dom(row).getBoundingClientRect();
      const isOnScreen = bottom > 0 && top < heightOf(window);
      const isLikeOthers = dom(row).localName === dom(rows[rows.length >> 1]).localName;
      if (kept.has(row) || isOnScreen || !isLikeOthers || bottom === top) continue;
      surplus.set(row, sizeOf(row));
      excess -= surplus.get(row);
    }
  }
  return surplus;
};
