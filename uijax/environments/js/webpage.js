// An ordinary page, which may still be arriving and may leave at any moment.

let parsed = false; // It stays so when a script writes the document anew.

uijax.isParsed = () => (parsed ||= dom(document).readyState !== 'loading');
uijax.intercept(document, 'readystatechange', uijax.isParsed);

const spaced = (text) => text.replace(/\s+/g, ' ');
uijax.shows = (text) => spaced(dom(bodyOf(document))?.innerText ?? '').includes(spaced(text));

uijax.store = (items) => items.forEach(([name, value]) => localStorage.setItem(name, value));
uijax.visit = (url) => location.assign(url);
uijax.traverse = (steps) => window.history.go(steps);

uijax.getClipboard = () => uijax.clipboard;
uijax.setClipboard = (text) => void (uijax.clipboard = text);

/** Gives nothing while the page is still arriving. */
uijax.observe = ({ nextRef, pointer, down, named = '' }) => {
  if (!uijax.isParsed()) return '';
  uijax.nextRef = Math.max(uijax.nextRef, nextRef); // No ref is used twice, even on a new page.
  uijax.paintList();
  if (pointer && options.drawCursor && bodyOf(document)) uijax.drawCursor(...pointer, down);
  const surplus = uijax.surplusRows(bodyOf(document), named);
  const reply = uijax.snapshot(bodyOf(document), { thorough: true, surplus });
  const about = { url: location.href, title: `${dom(document).title}`.slice(0, 1000).toWellFormed() };
  return uijax.format({ ...reply, ...about, scrollbars: uijax.scrollbars(), nextRef: uijax.nextRef });
};
