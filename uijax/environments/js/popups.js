// @ts-nocheck
// A task page has one tab. What would open another does nothing there.

import { apply, documents, dom, inEveryWindow, intercept, Set } from './runtime.js';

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
    return null;
  };

  /** The target that a link or a form has, or else its document's. */
  const targetOf = (opener) =>
    dom(opener).getAttribute('target') ??
    dom(win.document).querySelector('base[target]')?.target ??
    '';

  intercept(win, 'click', (event) => {
    const link = event.composedPath().find((node) => dom(node).matches?.('a[href], area[href]'));
    if (link && isNewTab(targetOf(link))) event.preventDefault();
  });
  intercept(win, 'submit', (event) => {
    const { target: form, submitter } = event;
    if (submitter?.formTarget) {
      if (isNewTab(submitter.formTarget)) event.preventDefault();
    } else if (isNewTab(targetOf(form))) event.preventDefault();
  });

  // This way of submitting sends no event.
  const { submit } = win.HTMLFormElement.prototype;
  win.HTMLFormElement.prototype.submit = function () {
    if (!isNewTab(targetOf(this))) apply(submit, this, []);
  };
});
