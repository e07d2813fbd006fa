// The scripted teacher. It says which moves are right, and it searches as one would who had only
// the screen to go by.
//
// The two differ where the way is hidden. The right move is then the door that does lead there, so
// that a learner's probabilities come to mean how likely each door is to lead there. The teacher
// itself opens the door that looks likeliest, so that the learner also meets the states of a search.

import { chance, habit } from './habits.js';
import { isChange } from './keys.js';
import { Ways } from './ways.js';

/** @import { Move, Screen } from './screen.js' */
/** @import { Session } from './session.js' */
/** @import { Want, Widget } from './types.js' */

/**
 * @typedef {object} Advice
 * @property {Move[]} moves All that are right. With none, the teacher is at a loss.
 * @property {Move} [detour] What the teacher does in their place.
 * @property {[number, number]} [clause]
 * @property {boolean} [isMet]
 */

const MOST_DETOURS = 5;
const DOORS_OFFERED = 6;
const DOORS_BEFORE_GIVING_UP = 9;
/** How much likelier the right door looks, in one episode or another. Noise adds up to 1. */
const HUNCHES = [0.2, 0.6, 1, 3];

/** @type {(text: string) => string[]} */
const stemsOf = (text) =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 5));

export class Teacher {
  /** @type {Set<string>} The keys of all widgets that have been on the screen. */
  seen = new Set();
  /** @type {Set<string>} The keys of the doors that have been opened, by anyone. */
  opened = new Set();

  /**
   * @param {Session} session
   * @param {boolean} searches If not, it takes the hidden way at once, and gives up at once.
   */
  constructor(session, searches) {
    this.session = session;
    this.searches = searches;
  }

  /**
   * @param {Screen} screen
   * @returns {Advice}
   */
  advise(screen) {
    for (const { key, shows } of screen.widgets) this.seen.add(`${key}`).add(`${shows}`);
    const ways = new Ways(this.session, screen, this.seen);
    const want = this.session.problem.wants.find((each) => !ways.isMet(each));
    if (!want) return { moves: [{ type: 'FINISH', targets: [], text: '' }], isMet: true };
    const { clause } = want;
    if (want.type === 'absent') return { moves: this.searchingInVain(want, ways, screen), clause };
    const moves = ways.toward(want);
    const detour = ways.isGuess ? this.detour(want, screen, moves) : undefined;
    return { moves: [...moves, ...this.otherChanges(want, ways, screen)], clause, detour };
  }

  /**
   * The changes that the same clause also wants, and that could be made now. Any order is right.
   * @type {(want: Want, ways: Ways, screen: Screen) => Move[]}
   */
  otherChanges(want, ways, screen) {
    const { problem, draft } = this.session;
    const others = problem.wants.filter(
      (each) => each !== want && each.clause[0] === want.clause[0] && !ways.isMet(each),
    );
    if (!others.length || Object.keys(draft).length || screen.dialog) return [];
    const changing = screen.widgets.filter(isChange).map((widget) => screen.elementOf(widget));
    const moves = others.flatMap((each) => ways.toward(each));
    return moves.filter(({ targets }) => changing.some((each) => each.contains(targets[0])));
  }

  /**
   * The doors that have not been opened, each with how likely it looks, the likeliest first.
   * @type {(want: Want, screen: Screen) => {door: Widget, score: number}[]}
   */
  frontier(want, screen) {
    const asked = stemsOf(this.session.problem.instruction.slice(...want.clause));
    const doors = screen.widgets.filter(
      (each) => each.isDoor && !each.isOn && !this.opened.has(`${each.key}`),
    );
    const scored = doors.map((door) => {
      const isNamed = stemsOf(`${door.caption}`).some((stem) => asked.includes(stem));
      return { door, score: Number(isNamed) + chance(`door ${door.key}`) };
    });
    return scored.sort((a, b) => b.score - a.score);
  }

  /** @type {(want: Want, screen: Screen, right: Move[]) => Move | undefined} */
  detour(want, screen, right) {
    if (!this.searches || this.opened.size >= MOST_DETOURS) return undefined;
    const frontier = this.frontier(want, screen);
    const isRight = (/** @type {Widget} */ door) =>
      right[0].targets.some(
        (each) =>
          screen.elementOf(door).contains(each) ||
          screen.elementOf(door).shadowRoot?.contains(each),
      );
    const best = frontier.find(({ door }) => !isRight(door));
    const hunch =
      habit('hunch', HUNCHES) + (frontier.find(({ door }) => isRight(door))?.score ?? 0.5);
    return best && best.score > hunch ? screen.press(best.door)[0] : undefined;
  }

  /**
   * It looks where the thing would be. A record that is not there is nowhere. A control may be
   * elsewhere, so it opens some more doors before it gives up.
   * @type {(want: Want, ways: Ways, screen: Screen) => Move[]}
   */
  searchingInVain(want, ways, screen) {
    const giveUp = [{ type: 'FINISH', targets: [], text: 'gave up' }];
    if (!this.searches) return giveUp;
    const isRecordMissing = want.record < 0 && Boolean(want.query);
    if (!this.seen.has('its place')) {
      const moves = ways.toward(want);
      if (moves.length) return moves;
      if (isRecordMissing) return giveUp;
      this.seen.add('its place');
    }
    if (this.opened.size >= DOORS_BEFORE_GIVING_UP) return giveUp;
    const doors = this.frontier(want, screen).slice(0, DOORS_OFFERED);
    if (doors.length) return doors.flatMap(({ door }) => screen.press(door));
    if (screen.dialog) return screen.closeDialog();
    const isPromising = (/** @type {string} */ key) =>
      key.startsWith('door|') && !this.opened.has(key) && !screen.has(key);
    const back = screen.widgets.filter((each) => !each.isOn && each.leads?.some(isPromising));
    return back.length ? screen.press(back[0]) : giveUp;
  }
}
