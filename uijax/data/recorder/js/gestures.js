// @ts-nocheck
// Turns a person's mouse and keyboard into actions, in the order in which they were made.

const DOUBLE_CLICK_MS = 250; // A click is held back this long, in case another follows.
const REST_MS = 250; // A drag that rests this long gets a MOVE there.
const SLIP_PX = 5; // A pointer that moves less than this, in the person's pixels, has not moved.
const WHEEL_PX = 50;
const WHEEL_GAP_MS = 200;
const NAMED_KEY =
  /^(Enter|Tab|Backspace|Delete|Insert|Escape|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right))$/;
const BROWSER_CHORD = /^C-(S-)?[-+=0lr]$/; // Zoom, the address bar and reload.
// Of a long text, as much as one request can hold. Only the last piece ends in a line break.
const PIECE = /[^]{1,150}$|[^]{0,149}\S|[^]{1,150}/gu;

const near = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SLIP_PX;

const modifiersOf = ({ ctrlKey, altKey, metaKey, shiftKey }) =>
  (ctrlKey ? 'C-' : '') + (altKey ? 'A-' : '') + (metaKey ? 'M-' : '') + (shiftKey ? 'S-' : '');

/** A key event as a chord such as `a`, `S-<Tab>` or `C-a`, or null if it is none for the task. */
function chordOf(event) {
  const { key, altKey, shiftKey } = event;
  if (key === ' ') return `${modifiersOf(event).replace('S-', '')}<Space>`;
  if (NAMED_KEY.test(key)) return `${modifiersOf(event)}<${key}>`;
  if ([...key].length !== 1) return null;
  const ctrlKey = event.ctrlKey || event.metaKey; // Command-C is recorded as C-c.
  const composed = event.getModifierState('AltGraph') || (altKey && !/[a-z0-9]/i.test(key));
  if (composed || !(ctrlKey || altKey)) return key;
  const chord = modifiersOf({ ctrlKey, altKey, shiftKey }) + key.toLowerCase();
  return BROWSER_CHORD.test(chord) ? null : chord;
}

export class Gestures {
  #screen;
  #host;
  #click = null; // The press of a click that is held back.
  #isDouble = false; // Whether a second click has followed that one.
  #held = null; // While the button is down: its `press`, the `latest` event, the last one `sent`.
  #timer = 0;
  #wheel = { time: -Infinity, sum: 0 };
  #hasCopied = false; // Whether the latest copy was made in the task, which has its own clipboard.

  /**
   * `host` has `size()`, the task's screen size; `accepts()`, asked as each gesture begins;
   * `takeHover()`, whether this press is to be a hover; and `send(action)`.
   * `keyboard` is an unseen text area, which receives what is pasted or composed.
   */
  constructor(screen, keyboard, host) {
    this.#screen = screen;
    this.#host = host;
    screen.addEventListener('mousedown', (event) => this.#onDown(event));
    screen.addEventListener('contextmenu', (event) => event.preventDefault());
    screen.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    addEventListener('mousemove', (event) => this.#onMove(event));
    addEventListener('mouseup', (event) => event.button === 0 && this.#onUp(event));
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('blur', () => (this.#hasCopied = false));
    screen.addEventListener('mousedown', () => keyboard.focus({ preventScroll: true }));
    keyboard.addEventListener('input', (event) => event.isComposing || this.#onText(keyboard));
    keyboard.addEventListener('compositionend', () => this.#onText(keyboard));
  }

  /** Sends an action after the click that came before it. */
  send(action) {
    this.flush();
    this.#host.send(action);
  }

  /** Sends the click that is held back, if there is one. */
  flush() {
    const click = this.#click;
    this.#click = null;
    if (click) this.#host.send(this.#at(this.#isDouble ? 'DOUBLE_CLICK' : 'CLICK', click));
  }

  /** Forgets the gestures that are under way. */
  cancel() {
    clearTimeout(this.#timer);
    this.#click = this.#held = null;
    this.#hasCopied = false;
  }

  #at(type, event) {
    const box = this.#screen.getBoundingClientRect();
    const [width, height] = this.#host.size();
    const place = (share, side) =>
      Math.min(Math.max(Math.round(share * side * 10) / 10, 0), side - 0.5);
    const x = place((event.clientX - box.left) / box.width, width);
    const y = place((event.clientY - box.top) / box.height, height);
    return { type, x, y, key: modifiersOf(event) };
  }

  #later(run, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(run, ms);
  }

  #onDown(event) {
    event.preventDefault();
    if (![0, 2].includes(event.button) || !this.#host.accepts()) return;
    if (this.#host.takeHover() || event.button === 2) return this.send(this.#at('MOVE', event));
    clearTimeout(this.#timer);
    if (this.#click && !near(this.#click, event)) this.flush();
    this.#held = { press: event, latest: event, sent: null };
  }

  #onMove(event) {
    const held = this.#held;
    if (!held) return;
    if (!(event.buttons & 1)) return this.#onUp(held.latest); // It was let go in another window.
    held.latest = event;
    if (!held.sent) {
      if (near(held.press, event)) return;
      this.send(this.#at('PRESS', (held.sent = held.press)));
    }
    const rest = () => near(held.sent, event) || this.send(this.#at('MOVE', (held.sent = event)));
    this.#later(rest, REST_MS);
  }

  #onUp(event) {
    const held = this.#held;
    if (!held) return;
    this.#held = null;
    clearTimeout(this.#timer);
    if (held.sent || !near(held.press, event)) {
      if (!held.sent) this.send(this.#at('PRESS', held.press));
      this.send(this.#at('RELEASE', event));
    } else if (this.#click && this.#isDouble) {
      const first = this.#click;
      this.#click = null;
      this.send(this.#at('TRIPLE_CLICK', first));
    } else {
      this.#isDouble = Boolean(this.#click);
      this.#click ??= held.press;
      this.#later(() => this.flush(), DOUBLE_CLICK_MS);
    }
  }

  /** A notch is one action. A touchpad's small steps add up, after the first of a stroke. */
  #onWheel(event) {
    event.preventDefault();
    if (!event.deltaY || !this.#host.accepts()) return;
    const wheel = this.#wheel;
    const begins = event.timeStamp - wheel.time > WHEEL_GAP_MS;
    wheel.time = event.timeStamp;
    wheel.sum = (begins ? 0 : wheel.sum) + event.deltaY * (event.deltaMode ? WHEEL_PX : 1);
    if (!begins && Math.abs(wheel.sum) < WHEEL_PX) return;
    this.send(this.#at(wheel.sum > 0 ? 'WHEEL_DOWN' : 'WHEEL_UP', event));
    wheel.sum = 0;
  }

  #onText(keyboard) {
    const pieces = keyboard.value.toWellFormed().match(PIECE) ?? [];
    keyboard.value = '';
    if (this.#host.accepts()) for (const text of pieces) this.send({ type: 'PASTE', text });
  }

  #onKey(event) {
    const key = chordOf(event);
    if (!key || event.isComposing || event.keyCode === 229) return;
    // The person's own clipboard is the browser's to fill and to paste from.
    if (/^C-[cx]$/.test(key)) this.#hasCopied = !getSelection().toString();
    if (/^(C-[cx]|C-(S-)?v|S-<Insert>)$/.test(key) && !this.#hasCopied) return;
    event.preventDefault();
    if (!this.#host.accepts()) return;
    const held = this.#held;
    if (held && !held.sent) this.#onUp(held.press); // The key overtook the end of a click.
    this.send({ type: 'KEY', key });
  }
}
