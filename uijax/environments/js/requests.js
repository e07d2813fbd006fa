// Which of an ordinary page's requests are worth waiting for.
//
// Nothing tells a long poll from a slow request but that it goes on. So each request gets a limited
// patience, and one that follows another of its kind, with no action between them, gets only what
// that one has left. A poll is then waited for once, and an action's request every time.

import { activity, expect, expectPush, follow } from './pending.js';
import {
  apply,
  dom,
  inEveryWindow,
  intercept,
  Map,
  realNow,
  Set,
  setRealTimeout,
  URL,
  WeakMap,
  WeakSet,
} from './runtime.js';
import { causingTurn, turns } from './turns.js';

const PATIENCE_MS = 5000; // The default, and the most for what a page asks for as it loads.
const ENDLESS_AFTER_MS = 2000; // A request that is given up any younger says nothing of its kind.
const ENDLESS_PATIENCE_MS = 300; // For a kind whose last request was never answered.
const SLOW_MS = 250;
const PROMPT_MS = 100;
const STREAM_MS = 1000; // For the first parts of a body that may have no end.
const STREAM_GAP_MS = 250;
const MAX_KINDS = 200;

/**
 * @typedef {object} Sent
 * @property {string} kind
 * @property {number} since
 * @property {number} spentMs How long those that it follows took.
 * @property {number} limitMs
 * @property {boolean} isPrompt Whether it was sent as soon as the last of its kind had ended.
 */

/** @type {Set<Sent>} */
const open = new Set();
/** @type {Map<string, {turn: number, at: number, spentMs: number}>} The last to end, by kind. */
const ended = new Map();
/** @type {Set<string>} */
const endless = new Set();
let patienceMs = PATIENCE_MS;
let isBriefed = false;

const ageOf = (/** @type {Sent} */ request) => realNow() - request.since;
const isAwaited = (/** @type {Sent} */ request) =>
  request.spentMs + ageOf(request) < Math.min(patienceMs, request.limitMs);

export function isRequesting() {
  for (const request of open) if (isAwaited(request)) return true;
  return false;
}

/**
 * Takes what the worker knows, before a wait.
 * @param {{patienceMs?: number, endless?: string[]}} known `endless` is from the episode's last page.
 */
export function brief(known) {
  patienceMs = known.patienceMs ?? patienceMs;
  if (isBriefed) return;
  isBriefed = true;
  for (const kind of known.endless ?? []) endless.add(kind);
  for (const request of open) if (endless.has(request.kind)) request.limitMs = ENDLESS_PATIENCE_MS;
}

/** The kinds of request that have been given up and not answered since. */
export function endlessKinds() {
  for (const request of open) noteIfEndless(request);
  return [...endless].slice(-MAX_KINDS);
}

/** Starts the wait for each open request anew, as one may have been held back for a decision. */
export function renewPatience() {
  for (const request of open) request.since = realNow();
}

/** @param {Sent} request */
function noteIfEndless(request) {
  if (isAwaited(request) || ageOf(request) < ENDLESS_AFTER_MS) return;
  endless.add(request.kind);
  activity.hasStream = true;
}

/**
 * What the requests of one poll have in common, which is all but their cursors and time stamps.
 * @param {Window} win
 * @param {unknown} method
 * @param {unknown} address
 * @param {unknown} body
 */
function kindOf(win, method, address, body) {
  const url = URL.parse(`${address}`, dom(win.document).baseURI);
  const names = url?.search.replace(/=[^&]*/g, '');
  const text = typeof body === 'string' ? body.slice(0, 200) : '';
  const kind = `${method} ${url?.host}${url?.pathname.slice(0, 200)}${names?.slice(0, 200)} ${text}`;
  return kind.replace(/[\w-]*\d[\w-]*/g, '0').toWellFormed();
}

/** @param {string} kind */
function begin(kind) {
  const last = ended.get(kind);
  const follows = last !== undefined && last.turn >= causingTurn();
  const usualMs = turns.present ? Infinity : PATIENCE_MS;
  const request = {
    kind,
    since: realNow(),
    spentMs: follows ? last.spentMs : 0,
    limitMs: endless.has(kind) ? ENDLESS_PATIENCE_MS : usualMs,
    isPrompt: follows && realNow() < last.at + PROMPT_MS,
  };
  open.add(request);
  activity.begun++;
  return request;
}

/**
 * @param {Sent | undefined} request
 * @param {boolean} isAnswered
 */
function end(request, isAnswered) {
  if (!request || !open.delete(request)) return;
  const { kind, isPrompt } = request;
  if (isAnswered) endless.delete(kind);
  else noteIfEndless(request);
  let spentMs = Infinity;
  if (isAwaited(request)) {
    // Quick requests at intervals cost little to wait for, so they do not add up.
    spentMs = isPrompt || ageOf(request) >= SLOW_MS ? request.spentMs + ageOf(request) : 0;
    expectPush();
  }
  ended.delete(kind);
  ended.set(kind, { turn: turns.present, at: realNow(), spentMs });
  if (ended.size > MAX_KINDS) ended.delete(ended.keys().next().value ?? '');
}

/**
 * Keeps a request open until a promise of its answer, or of its body, is settled.
 * @template Result
 * @param {Sent} request
 * @param {Promise<Result>} promise
 */
async function openUntil(request, promise) {
  let isAnswered = false;
  open.add(request);
  try {
    const result = await promise;
    isAnswered = true;
    return result;
  } finally {
    end(request, isAnswered);
  }
}

/**
 * Reads a copy of a body that the page reads in parts, to learn when the parts stop coming.
 * @param {Sent} request
 * @param {ReadableStreamDefaultReader} copy
 * @param {Headers} headers
 */
async function watchBody(request, copy, headers) {
  const hasEnd = headers.has('content-length') || /\/json/.test(`${headers.get('content-type')}`);
  const cancel = () => void copy.cancel().catch(() => {});
  setRealTimeout(cancel, hasEnd ? patienceMs : STREAM_MS);
  const readAll = async () => {
    for (let isDone = false; !isDone; ) {
      const stopExpecting = expect(hasEnd ? 0 : STREAM_GAP_MS);
      isDone = (await copy.read().finally(stopExpecting)).done;
    }
  };
  if (hasEnd) return openUntil(request, readAll());
  activity.hasStream = true;
  return readAll();
}

/** @param {Window & typeof globalThis} win */
function watchFetch(win) {
  /** @type {WeakMap<Response, Sent>} Those whose bodies have not been asked for. */
  const unread = new WeakMap();
  const { fetch, Request } = win;
  win.fetch = async (...args) => {
    const [resource, init] = args;
    const given = resource instanceof Request ? resource : { url: resource, method: 'GET' };
    const request = begin(kindOf(win, init?.method ?? given.method, given.url, init?.body));
    /** @type {Response} */
    const response = await openUntil(request, apply(fetch, win, args));
    unread.set(response, request);
    return response;
  };

  const { prototype } = win.Response;
  const { clone } = prototype;
  follow(prototype, 'arrayBuffer blob bytes formData json text', (body, response) => {
    const request = unread.get(response);
    unread.delete(response);
    if (request && isEventStream(response.headers.get('content-type'))) request.limitMs = 0;
    return request ? openUntil(request, body) : body;
  });
  follow(prototype, 'clone', (copy, response) => {
    const request = unread.get(response);
    if (request) unread.set(copy, { ...request });
    return copy;
  });
  const bodyOf = /** @type {() => any} */ (Object.getOwnPropertyDescriptor(prototype, 'body')?.get);
  Object.defineProperty(prototype, 'body', {
    get() {
      const request = unread.get(this);
      if (request && !watchedBodies.has(this) && apply(bodyOf, this, [])) {
        watchedBodies.add(this);
        const copy = apply(bodyOf, apply(clone, this, []), []).getReader();
        watchBody({ ...request }, copy, this.headers).catch(() => {}); // The page hears of it too.
      }
      return apply(bodyOf, this, []);
    },
  });
}

/** @type {WeakSet<Response>} */
const watchedBodies = new WeakSet();
const isEventStream = (/** @type {string | null} */ type) => /event-stream/.test(`${type}`);

/** @param {Window & typeof globalThis} win */
function watchXhr(win) {
  /** @type {WeakMap<XMLHttpRequest, {method: unknown, url: unknown, request?: Sent}>} */
  const opened = new WeakMap();
  const { prototype } = win.XMLHttpRequest;
  const { open: openXhr, send } = prototype;

  /** @this {XMLHttpRequest} */
  function onStateChange() {
    const request = opened.get(this)?.request;
    if (this.readyState === this.DONE) end(request, this.status > 0);
    else if (request && isEventStream(this.getResponseHeader('content-type'))) request.limitMs = 0;
  }

  prototype.open = function (/** @type {unknown[]} */ ...args) {
    end(opened.get(this)?.request, false);
    opened.set(this, { method: args[0], url: args[1] });
    intercept(this, 'readystatechange', onStateChange);
    apply(openXhr, this, args);
  };
  prototype.send = function (...args) {
    const call = opened.get(this);
    if (!call || call.request) return apply(send, this, args);
    call.request = begin(kindOf(win, call.method, call.url, args[0]));
    try {
      apply(send, this, args);
    } catch (error) {
      end(call.request, false);
      throw error;
    }
  };
}

inEveryWindow(watchFetch);
inEveryWindow(watchXhr);
