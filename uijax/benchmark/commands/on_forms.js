// @ts-nocheck
// Shows a saved page's form of this number, or with -1 its body, with no script and no answer in it.
// `kinds` has the kind of each control by its name, unless the markup gives it. After the next
// reading, `answers()` gives each shown control's kind, and its refs with those of its parts.
(markup, number, kinds) => {
  const parsed = new DOMParser().parseFromString(markup, 'text/html');
  const root = (number < 0 ? parsed.body : parsed.querySelectorAll('form')[number]) ?? parsed.createElement('p');
  const all = (selector) => [...Element.prototype.querySelectorAll.call(root, selector)];
  const kindOf = (each) =>
    kinds[each.name] ?? (each.hasAttribute('data-manual-submit') ? 'submit' : each.dataset.manualScoring?.trim().split(/[\s.]/)[0]);
  const labelled = all('input, select, textarea, button, [data-manual-submit]').map((each) => [kindOf(each), each]);
  all('script, iframe, object, embed, link, meta').forEach((each) => each.remove());
  for (const each of [root, ...all('*')]) {
    const names = Element.prototype.getAttributeNames.call(each).filter((name) => /^(data-manual-|on(?!click$))/.test(name));
    names.forEach((name) => Element.prototype.removeAttribute.call(each, name));
  }
  document.documentElement.querySelector('body').replaceChildren(...(number < 0 ? root.childNodes : [root]));
  window.answers = () =>
    labelled
      .filter(([kind, each]) => typeof kind === 'string' && __uijax.refOf(each) && each.checkVisibility())
      .map(([kind, each]) => [kind, [each, ...each.querySelectorAll('*'), ...(each.labels ?? [])].map(__uijax.refOf).filter(Boolean)]);
}
