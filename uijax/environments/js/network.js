// Knows whether a page is still waiting for a request, an image or a font.

let requests = 0;

uijax.isLoading = () =>
  requests > 0 ||
  uijax.documents().some(
    (doc) =>
      doc.readyState !== 'complete' ||
      doc.fonts.status === 'loading' ||
      Array.prototype.some.call(doc.images, (image) => !image.complete && image.loading !== 'lazy'),
  );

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
