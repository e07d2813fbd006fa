// Knows whether a page is still waiting for a request, an image or a font.

let requests = 0;
// A document that a script opens again for writing is "loading" until it is closed, often never.
const completed = new WeakSet();

uijax.noteComplete = (doc) => dom(doc).readyState === 'complete' && completed.add(doc);

uijax.isLoading = () =>
  requests > 0 ||
  uijax.documents().some((doc) => {
    const { fonts, images } = dom(doc);
    if (!(uijax.noteComplete(doc) || completed.has(doc)) || fonts.status === 'loading') return true;
    for (let i = 0; i < images.length; i++) {
      if (!images[i].complete && images[i].loading !== 'lazy') return true;
    }
    return false;
  });

uijax.sleep = (ms) => new Promise((resolve) => uijax.setRealTimeout(resolve, ms));

uijax.inEveryWindow((win) => {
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
    uijax.intercept(this, 'loadend', close);
    try {
      return send.apply(this, args);
    } catch (error) {
      close();
      throw error;
    }
  };
});
