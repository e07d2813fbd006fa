// @ts-nocheck
// A blank page that opens other tabs in its own renderer, and calls into many at once.

import { Map, Promise } from './runtime.js';

const tabs = new Map();

export const openTab = (key, width, height) => {
  tabs.set(key, open('about:blank', '', `popup,width=${width},height=${height}`));
};

export const forgetTab = (key) => void tabs.delete(key);

/** Runs [tab, function, argument] calls. Replies are joined by a control character. */
export const callAll = async (...calls) => {
  const replies = calls.map(
    ([key, name, argument]) =>
      new Promise((resolve, reject) => {
        const runtime = tabs.get(key).__uijax;
        runtime.hooks.onLeave = () => resolve('?');
        runtime[name](argument).then(resolve, reject);
      }).catch((error) => `!${String(error).split('\n')[0].replaceAll('\x1e', '')}`),
  );
  return (await Promise.all(replies)).join('\x1e');
};
