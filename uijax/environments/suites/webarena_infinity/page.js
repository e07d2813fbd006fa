// Runs before an application's own scripts. It sets the date, and keeps the page's pushes in order.
{
  // The applications' data is of this time, and pages such as "upcoming appointments" depend on it.
  const START = Date.UTC(2026, 2, 3, 9, 30);
  const Unshifted = Date;
  const shift = START - Math.round(Unshifted.now() - performance.now());
  const now = () => Unshifted.now() + shift;
  window.Date = new Proxy(Unshifted, {
    apply: () => new Unshifted(now()).toString(),
    construct: (_, values, kind) =>
      Reflect.construct(Unshifted, values.length ? values : [now()], kind),
    get: (_, name) => (name === 'now' ? now : Reflect.get(Unshifted, name)),
  });

  // The server has a thread for each request, so of two pushes at once the older could be kept.
  const send = window.fetch;
  /** @type {Promise<unknown>} */
  let pushes = Promise.resolve();
  window.fetch = (resource, options) => {
    const request = resource instanceof Request ? resource : { url: resource, method: 'GET' };
    const isWrite = (options?.method ?? request.method).toUpperCase() !== 'GET';
    if (!(isWrite && String(request.url).includes('api/state'))) return send(resource, options);
    const sent = pushes.then(() => send(resource, options));
    pushes = sent.catch(() => {});
    return sent;
  };

  /** Waits until the server has answered every push. */
  const uijaxPushes = async () => {
    let awaited;
    while (awaited !== pushes) {
      awaited = pushes;
      await awaited;
    }
  };
  Object.assign(window, { uijaxPushes });
}
