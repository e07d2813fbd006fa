// @ts-nocheck
// Returns a MiniWoB++ page to its state just after loading, in a fraction of a reload's time: a
// new copy of the body, and the page's own scripts run again. Libraries stay loaded, so what they
// remember is cleared here. The tests decide which tasks this is exact for.

import { globalListeners } from './input.js';
import { intercept, resetters, Set, unlisten } from './runtime.js';
import { silenceCore } from './silence_core.js';

let pristine = null;
let libraryGlobals = new Set();
let libraryCore = {}; // Some pages wrap its functions.

intercept(document, 'load', (event) => {
  if (!pristine && event.target.localName === 'script') {
    silenceCore();
    libraryGlobals = new Set(Object.keys(window));
    libraryCore = { ...window.core };
  }
});

intercept(window, 'DOMContentLoaded', () => {
  const handlers = Object.values(window.jQuery?._data(document, 'events') ?? {}).flat();
  pristine = {
    url: location.href,
    body: document.body.cloneNode(true),
    scripts: Array.from(document.querySelectorAll('script:not([src])'), (script) => script.text),
    handlers: handlers.map((handler) => ({ ...handler })),
  };
});

export const restore = () => {
  for (const listener of globalListeners.splice(0)) unlisten(...listener);
  if (window.jQuery) restoreJQuery(window.jQuery);
  getSelection().removeAllRanges();
  document.body.replaceWith(pristine.body.cloneNode(true));
  if (location.href !== pristine.url) history.replaceState(null, '', pristine.url);
  resetters.forEach((reset) => reset());

  pristine.globals ??= Object.keys(window).filter((name) => !libraryGlobals.has(name));
  for (const name of pristine.globals) window[name] = undefined; // `var x;` would keep its value.
  Object.assign(core, libraryCore);
  for (const script of pristine.scripts) (0, eval)(script);
  window.onload();
};

function restoreJQuery($) {
  $.timers.length = 0;
  $.fx.tick(); // With nothing to animate, this stops the animation timer and forgets the time.
  $.cache = {}; // All data and handlers, of every element.
  delete window[$.expando];
  for (const { origType, selector, handler } of pristine.handlers) {
    $(document).on(origType, selector, handler);
  }
  if (!$.ui) return;

  let lastId = 0;
  $.resetUniqueId = () => (lastId = 0);
  $.fn.uniqueId = function () {
    return this.each((_, element) => void (element.id ||= `ui-id-${++lastId}`));
  };
  $(document).triggerHandler('mouseup'); // Ends its memory of a press.
  Object.assign($.ui.ddmanager, { current: null, droppables: { default: [] } });
  // Used or not, the library's own picker has just lost the handlers that it got while loading.
  $.datepicker &&= Object.assign(new $.datepicker.constructor(), { uuid: Date.now() });
}
