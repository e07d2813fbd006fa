// Runs episodes in the page. `js/entries/apps.js` calls `window.generatedApp`.

import { habit, has, seedHabits } from './habits.js';
import { isChange } from './keys.js';
import { Screen } from './screen.js';
import { Session } from './session.js';
import { partsIn } from './store.js';
import { Teacher } from './teacher.js';
import { allIn } from './views/basics.js';
import { placeOfDetail } from './views/records.js';
import { screen } from './views/shell.js';

/** @import { Kit } from './kits/kit.js' */
/** @import { Problem, Widget } from './types.js' */

class Episode {
  isDrawPending = false;

  /**
   * @param {Kit} kit
   * @param {Problem} problem
   * @param {boolean} searches
   */
  constructor(kit, problem, searches) {
    this.kit = kit;
    this.session = new Session(problem);
    this.teacher = new Teacher(this.session, searches);
    this.session.page = firstPage(this.session);
    this.session.opened = firstRecord(this.session);
    this.root = this.draw();
  }

  draw() {
    const root = screen(this.session);
    for (const [i, widget] of allIn([root]).entries()) this.wire(widget, `${i}`);
    this.kit.show(root);
    this.root = root;
    return root;
  }

  /** Typing draws once for all its keys. */
  drawSoon() {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    setTimeout(() => {
      this.isDrawPending = false;
      if (episode === this) this.draw();
    });
  }

  /**
   * Gives a widget its id, and has the screen drawn again after each of its handlers.
   * @type {(widget: Widget, id: string) => void}
   */
  wire(widget, id) {
    const { session } = this;
    const { press, change, commit, drop } = widget;
    /** @type {(handle: () => void) => void} */
    const atOnce = (handle) => {
      if (episode !== this) return;
      session.popup = '';
      session.toast = '';
      handle();
      this.draw();
    };
    widget.id = id;
    if (press) {
      widget.press = () => {
        if (widget.isDoor) this.teacher.opened.add(`${widget.key}`);
        atOnce(press);
      };
    }
    if (drop) widget.drop = () => atOnce(drop);
    if (change && widget.type === 'choice') widget.change = (value) => atOnce(() => change(value));
    if (change && widget.type === 'input') {
      widget.change = (value) => {
        change(value);
        this.drawSoon();
      };
    }
    if (commit) {
      widget.commit = () => {
        commit();
        this.drawSoon();
      };
    }
  }

  judge() {
    const { store, problem, page } = this.session;
    const shown = new Screen(this.root);
    const advice = this.teacher.advise(shown);
    const changing = shown.drawn.filter(isChange).map((widget) => shown.elementOf(widget));
    const title = [problem.title, page].filter(Boolean).join(': ');
    return { ...advice, changing, title, route: page, unwanted: store.unwanted };
  }
}

/**
 * An episode starts at home, on the list of what it concerns, or on any other page.
 * @param {Session} session
 */
function firstPage({ store, problem }) {
  const [want] = problem.wants;
  if (want.kind && has('starts on its list', 0.3)) return store.listOf(want.kind).id;
  const pages = partsIn(problem.menu).filter(
    (part) => part.type === 'list' || (part.type === 'group' && has('starts in settings', 0.2)),
  );
  const page = has('starts at home', 0.35) ? '' : habit('first page', pages).id;
  return want.type === 'open' && !want.kind ? '' : page;
}

/**
 * Editors, and some other applications, start with a record open. It is seldom the one that is meant.
 * @param {Session} session
 */
function firstRecord(session) {
  const { kind } = session.store.part('', session.page);
  if (!kind || session.problem.wants[0].type === 'open') return null;
  const share = placeOfDetail(session, kind) === 'beside' ? 0.6 : 0.05;
  return has('starts in a record', share)
    ? habit('first record', session.store.scopesOf(kind))
    : null;
}

/** @type {Episode | undefined} */
let episode;
/** @type {Kit | undefined} */
let kit;

// A press outside an open menu closes it. The selector has a name, because `js/listeners.js` would
// read it in the listener's source, and report every widget as one that takes clicks.
const KEEPS_POPUP = '[data-w], [role=menu], [role=listbox]';
document.addEventListener('click', ({ target }) => {
  const isInPopup =
    target instanceof Element && (!target.isConnected || target.closest(KEEPS_POPUP));
  if (!episode?.session.popup || isInPopup) return;
  episode.session.popup = '';
  episode.draw();
});

Object.assign(window, {
  generatedApp: {
    /** @param {{problem: Problem, kitName: string, seed: number, searches: boolean}} setup */
    async start({ problem, kitName, seed, searches }) {
      kit ??= await (await import(`./kits/${kitName}.js`)).load();
      if (!kit) return;
      episode = undefined;
      seedHabits(seed);
      kit.reset();
      window.scrollTo(0, 0);
      episode = new Episode(kit, problem, searches);
    },
    judge: () => episode?.judge(),
  },
});
