// What an ordinary page waits for in real time, on either clock: storage, workers, sockets and
// images. Each is awaited for a limited time, since it may never end. Requests are in requests.js.

import { isComplete } from './network.js';
import {
  apply,
  documents,
  dom,
  inEveryWindow,
  intercept,
  realNow,
  Set,
  untouched,
  WeakMap,
} from './runtime.js';
import { isRoutine, turns } from './turns.js';

const LOCAL_MS = 3000; // For work that needs no server.
const IMAGE_MS = 2000; // Also for fonts, and for the rest of a document that has been parsed.
const CONNECTION_MS = 1000;
const REPLY_MS = 300; // For the answer to a message, which may have none.
const PUSH_MS = 50; // For what a server pushes when something has happened.
const MAX_REPLIES = 10; // In one turn, as a page may acknowledge every message that it gets.

/** The methods that give a promise of work outside the page's thread, by their interface. */
const PROMISING = {
  Blob: 'arrayBuffer bytes text',
  Cache: 'add addAll delete keys match matchAll put',
  CacheStorage: 'delete has keys match open',
  HTMLImageElement: 'decode',
  IDBFactory: 'databases',
  Scheduler: 'postTask yield',
  SubtleCrypto: 'decrypt deriveBits deriveKey digest encrypt generateKey importKey sign verify',
  WebAssembly: 'compile compileStreaming instantiate instantiateStreaming',
};

/** @type {Set<{deadline: number}>} */
const awaited = new Set();
/** @type {WeakMap<object, {source: string, since: number}>} */
const unfinished = new WeakMap();
let replies = { turn: 0, count: 0 };

/** `begun` counts all that has been awaited. `hasStream` is whether a server can push to the page. */
export const activity = { begun: 0, hasStream: false };

/**
 * Awaits something until the returned function is called, or for this long.
 * @param {number} patienceMs
 */
export function expect(patienceMs) {
  const work = { deadline: realNow() + patienceMs };
  awaited.add(work);
  activity.begun++;
  return () => void awaited.delete(work);
}

/** Gives a server that can push to the page a moment to do so. */
export function expectPush() {
  if (activity.hasStream) expect(PUSH_MS);
}

export function isPending() {
  const now = realNow();
  for (const work of awaited) if (work.deadline < now) awaited.delete(work);
  return documents().filter(isArriving).length > 0 || awaited.size > 0;
}

/** @param {Document} doc */
function isArriving(doc) {
  const { fonts, images } = dom(doc);
  let isAnyFresh = !isComplete(doc) && isFresh(doc, '');
  if (fonts.status !== 'loading') unfinished.delete(fonts);
  else if (isFresh(fonts, '')) isAnyFresh = true;
  for (let i = 0; i < images.length; i++) {
    const image = images[i];
    if (image.complete || image.loading === 'lazy') continue;
    // A camera's picture is asked for again and again, with only the query changed.
    if (isFresh(image, image.src.split('?')[0])) isAnyFresh = true;
  }
  return isAnyFresh;
}

/**
 * Whether something that is loading from this source has only lately been seen to begin.
 * @param {object} part
 * @param {string} source
 */
function isFresh(part, source) {
  const known = unfinished.get(part);
  if (known?.source === source) return realNow() < known.since + IMAGE_MS;
  unfinished.set(part, { source, since: realNow() });
  return true;
}

/**
 * Has `after` see each call of some methods, with its result and its `this`.
 * @param {any} owner
 * @param {string} names
 * @param {(result: any, self: any) => unknown} after What it returns is the call's result.
 */
export function follow(owner, names, after) {
  for (const name of names.split(' ')) {
    const method = owner?.[name];
    if (!method) continue;
    owner[name] = function (/** @type {unknown[]} */ ...args) {
      return after(apply(method, this, args), this);
    };
  }
}

/**
 * @template {EventTarget} Target
 * @param {Target} target
 * @param {string} types The events that end the wait.
 * @param {number} patienceMs
 */
function expectEvent(target, types, patienceMs) {
  const end = expect(patienceMs);
  const { addEventListener } = untouched.EventTarget.prototype;
  for (const type of types.split(' ')) apply(addEventListener, target, [type, end, { once: true }]);
  return target;
}

/**
 * @param {undefined} _
 * @param {EventTarget} receiver A socket or a worker that has been sent a message.
 */
function expectReply(_, receiver) {
  if (replies.turn !== turns.present) replies = { turn: turns.present, count: 0 };
  if (isRoutine() || replies.count++ >= MAX_REPLIES) return;
  expectEvent(receiver, 'message error close', REPLY_MS);
}

inEveryWindow((/** @type {any} */ win) => {
  for (const [name, methods] of Object.entries(PROMISING)) {
    follow(win[name]?.prototype ?? win[name], methods, (work) => work.finally(expect(LOCAL_MS)));
  }
  follow(win.IDBFactory.prototype, 'open deleteDatabase', (request) =>
    expectEvent(request, 'success error blocked', LOCAL_MS),
  );
  follow(win.IDBDatabase.prototype, 'transaction', (transaction) =>
    expectEvent(transaction, 'complete abort', LOCAL_MS),
  );
  follow(win.FileReader.prototype, 'readAsArrayBuffer readAsDataURL readAsText', (_, reader) => {
    expectEvent(reader, 'loadend', LOCAL_MS);
  });
  follow(win.Worker.prototype, 'postMessage', expectReply);
  follow(win.WebSocket.prototype, 'send', expectReply);

  for (const name of ['EventSource', 'WebSocket']) {
    win[name] = new untouched.Proxy(win[name], {
      construct(/** @type {any} */ original, /** @type {any[]} */ args, /** @type {any} */ kind) {
        const stream = /** @type {EventTarget} */ (
          untouched.Reflect.construct(original, args, kind)
        );
        intercept(stream, 'open', () => {
          activity.hasStream = true;
          expectPush();
        });
        return expectEvent(stream, 'open error', CONNECTION_MS);
      },
    });
    win[name].prototype.constructor = win[name];
  }
});
