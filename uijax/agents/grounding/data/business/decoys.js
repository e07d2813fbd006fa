// @ts-nocheck
// Adds what real tables have beside their controls, and no command asks for: links in cells, status
// pictures, and headings that share a word with commands.
() => {
  const { sites } = __uijax;
  sites.decoys ??= new WeakSet();
  const fresh = (selector) => [...document.querySelectorAll(selector)].filter((each) => !sites.decoys.has(each) && sites.decoys.add(each));
  const { maybe, between, pick, h } = sites;
  const [linked, pictured, alts] = [maybe(0.35) && between(2, 4), maybe(0.5) && between(2, 5), pick([['True', 'False'], ['yes', 'no'], ['', '']])];
  for (const cell of fresh('main td, main [role=gridcell]')) {
    const column = [...cell.parentElement.children].indexOf(cell);
    if (cell.children.length || !cell.parentElement.nextElementSibling && !cell.parentElement.previousElementSibling) continue;
    if (column === linked) cell.replaceChildren(h('a', { href: '#' }, cell.textContent));
    else if (column === pictured) cell.append(h('img', { alt: pick(alts), class: pick(['check', 'xmark']), width: 13, height: 13 }));
  }
  for (const part of fresh('main > div > div, main > form > div')) {
    if (maybe(0.15)) part.before(h(pick(['h2', 'h3', 'label', 'b']), {}, pick(['Filter', 'Filters', 'Search', 'Sort', 'Actions', 'Select', 'Edit', 'Add', 'Details', 'Page', 'Options', 'Save'])));
  }
}
