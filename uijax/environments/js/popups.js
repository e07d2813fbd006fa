// @ts-nocheck
// An environment has one tab. On an ordinary page, what would open another opens in this one.
// On a task page it does nothing, since leaving the page would fail the episode.

import { options } from './options.js';
import { apply, documents, dom, inEveryWindow, intercept, Set, URL } from './runtime.js';

const OWN_FRAMES = new Set(['', '_self', '_parent', '_top']);

const isNewTab = (target) =>
  !OWN_FRAMES.has(target.toLowerCase()) &&
  !documents().some((doc) =>
    [...dom(doc).querySelectorAll('iframe, frame')].some((frame) => frame.name === target),
  );

inEveryWindow((win) => {
  const { open } = win;
  win.open = (url, target, ...rest) => {
    if (!isNewTab(`${target || '_blank'}`)) return apply(open, win, [url, target, ...rest]);
    const leads = url && `${url}` !== 'about:blank';
    if (leads && options.webPage) location.assign(new URL(url, dom(win.document).baseURI));
    return null;
  };

  /** The target that a link or a form has, or else its document's. */
  const targetOf = (opener) =>
    dom(opener).getAttribute('target') ??
    dom(win.document).querySelector('base[target]')?.target ??
    '';

  /** Keeps `opener` in this tab. `holder` has the attribute that says otherwise. */
  function keep(holder, attribute, event) {
    if (options.webPage) dom(holder).setAttribute(attribute, '_top');
    else event.preventDefault();
  }

  intercept(win, 'click', (event) => {
    const link = event.composedPath().find((node) => dom(node).matches?.('a[href], area[href]'));
    if (link && isNewTab(targetOf(link))) keep(link, 'target', event);
  });
  intercept(win, 'submit', (event) => {
    const { target: form, submitter } = event;
    if (submitter?.formTarget) {
      if (isNewTab(submitter.formTarget)) keep(submitter, 'formtarget', event);
    } else if (isNewTab(targetOf(form))) keep(form, 'target', event);
  });

  // This way of submitting sends no event.
  const { submit } = win.HTMLFormElement.prototype;
  win.HTMLFormElement.prototype.submit = function () {
    if (isNewTab(targetOf(this))) {
      if (!options.webPage) return;
      keep(this, 'target');
    }
    apply(submit, this, []);
  };
});
