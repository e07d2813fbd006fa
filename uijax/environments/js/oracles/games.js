// @ts-nocheck
// Games of memory, chance and timing.

import { virtualNow } from '../clock.js';
import { all, click, one, textOf, wait } from '../moves.js';
import { define } from '../oracle.js';
import { intercept, Map, parseFloat, resetters, Set } from '../runtime.js';

define('find-greatest', ({ memory }) => {
  const [cards, faceUp] = [all('.card'), one('.card:not(.hidden)')];
  const seen = (memory.seen ??= new Set()).add(faceUp);
  const unseen = cards.find((card) => !seen.has(card));
  if (unseen) return click(unseen);
  const [greatest] = cards.sort((a, b) => textOf(b) - textOf(a));
  return click(greatest === faceUp ? '#submit' : greatest);
});

define('generate-number', ({ fields }) => {
  const number = Number(textOf('#display-number'));
  const fits = {
    odd: number % 2 === 1,
    even: number % 2 === 0,
    'less than': number < fields.number,
    'greater than': number > fields.number,
  };
  return click(fits[fields.criterion] ? '#submit' : '#generate');
});

// The page accepts the limit itself, and on some seeds the price never gets below it.
define('stock-market', ({ fields }) =>
  parseFloat(textOf('#stock-price').slice(1)) <= fields.target ? click('#buy') : wait(),
);

// The page keeps its count of the pushes where nothing can read it.
let pushes = 0;
resetters.push(() => (pushes = 0));
intercept(window, 'click', ({ target }) => {
  if (target.matches?.('[data-button]')) pushes += 1;
});

// The sequence is only known to be over once a further blink has failed to come.
define(
  'simon-says',
  ({ calls }) => {
    const [sequence] = calls.animateButtons.args;
    const over = virtualNow() >= (sequence.length + 1) * BLINK_START;
    return over ? click(`#button-${sequence[pushes]}`) : wait();
  },
  { watch: ['animateButtons'] },
);

// A board is nine characters, each `x`, `o` or a space.
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const DRAW = 1e-6; // Only breaks ties: a draw fails the task, but costs less than a loss.
const values = new Map();

const freeCells = (board) => [...board].flatMap((mark, cell) => (mark === ' ' ? cell : []));
const marked = (board, cell, mark) => board.slice(0, cell) + mark + board.slice(cell + 1);
const hasWon = (board, mark) => LINES.some((line) => [...line].every((i) => board[i] === mark));

/** The chance of winning by best play, with `turn` to move. */
function valueOf(board, turn) {
  if (!values.has(board + turn)) values.set(board + turn, search(board, turn));
  return values.get(board + turn);
}

// The opponent moves at random, or else completes a line, or else blocks one.
function search(board, turn) {
  const free = freeCells(board);
  if (hasWon(board, 'x')) return 1;
  if (hasWon(board, 'o')) return 0;
  if (!free.length) return DRAW;
  const after = (cell) => valueOf(marked(board, cell, turn), turn === 'x' ? 'o' : 'x');
  if (turn === 'x') return Math.max(...free.map(after));
  const atRandom = free.reduce((sum, cell) => sum + after(cell), 0) / free.length;
  const completing = (mark) => free.find((cell) => hasWon(marked(board, cell, mark), mark));
  const forced = completing('o') ?? completing('x');
  const chance = RANDOM_CHANCE / 100;
  return forced === undefined ? atRandom : chance * atRandom + (1 - chance) * after(forced);
}

define('tic-tac-toe', () => {
  const board = all('.ttt-row span')
    .map((cell) => cell.className.at(-1) ?? ' ')
    .join('');
  const value = (cell) => valueOf(marked(board, cell, 'x'), 'o').toFixed(12);
  const [best] = freeCells(board).sort((a, b) => value(b) - value(a));
  return click(`#ttt-${best}`);
});
