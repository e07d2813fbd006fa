// @ts-nocheck
// Knows whether a task page is still waiting for a request, an image or a font.

import { hooks } from './hooks.js';
import { options } from './options.js';
import {
  documents, dom, inEveryWindow, intercept, Promise, setRealTimeout, WeakSet,
} from './runtime.js';

let requests = 0;
// A document that a script opens again for writing is "loading" until it is closed, often never.
const completed = new WeakSet();

const noteComplete = (doc) => dom(doc).readyState === 'complete' && completed.add(doc);
hooks.noteComplete = noteComplete;
export const isComplete = (doc) => noteComplete(doc) || completed.has(doc);

export const isLoading = () =>
  requests > 0 ||
  documents().some((doc) => {
    const { fonts, images } = dom(doc);
    if (!isComplete(doc) || fonts.status === 'loading') return true;
    for (let i = 0; i < images.length; i++) {
      if (!images[i].complete && images[i].loading !== 'lazy') return true;
    }
    return false;
  });

export const sleep = (ms) => new Promise((resolve) => setRealTimeout(resolve, ms));

inEveryWindow((win) => {
  if (options.webPage) return; // Its requests may never end, and requests.js watches them.
  const { fetch } = win;
  win.fetch = (...args) => {
    requests++;
    return fetch.apply(win, args).finally(() => requests--);
  };
  const { send } = win.XMLHttpRequest.prototype;
  win.XMLHttpRequest.prototype.send = function (...args) {
    let open = true;
    const close = () => {
      if (open) requests--;
      open = false;
    };
    requests++;
    intercept(this, 'loadend', close);
    try {
      return send.apply(this, args);
    } catch (error) {
      close();
      throw error;
    }
  };
});
