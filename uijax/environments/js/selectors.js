// A selector for any element, which finds it and nothing else. It is plain CSS where that is
// enough. Across frames and shadow roots it is in Playwright's dialect.

const ENTER_FRAME = ' >> internal:control=enter-frame >> ';
const PLAIN_VALUE = /^[\w\-.:[\]]{1,60}$/;

/** Gives a function from an element to its selector, good until the page changes. */
uijax.selectorMaker = () => {
  const known = new Map();
  const places = new Map();
  const counts = new Map(); // For each document, how often each handle occurs.

  function count(root, seen) {
    for (const element of root.querySelectorAll('*')) {
      // Without a doctype, ids match in any case.
      for (const handle of handlesOf(element).map((each) => each.toLowerCase())) {
        seen.set(handle, (seen.get(handle) ?? 0) + 1);
      }
      if (element.shadowRoot) count(element.shadowRoot, seen);
    }
    return seen;
  }

  function placeOf(element) {
    if (!places.has(element)) {
      let place = 1;
      let each = element.parentNode.firstElementChild;
      for (; each; each = each.nextElementSibling) places.set(each, place++);
    }
    return places.get(element);
  }

  function make(element) {
    const doc = element.ownerDocument;
    const root = element.getRootNode();
    if (root.mode === 'closed') return selectorOf(root.host); // Nothing can look inside it.
    const frame = doc === document ? '' : selectorOf(doc.defaultView.frameElement) + ENTER_FRAME;
    if (element === doc.documentElement) return `${frame}:root`;
    if (!counts.has(doc)) counts.set(doc, count(doc, new Map()));
    const handle = handlesOf(element).find((each) => counts.get(doc).get(each.toLowerCase()) === 1);
    if (handle) return frame + handle;

    const inShadow = element.parentNode === root;
    const parent = inShadow ? root.host : element.parentNode;
    const place = placeOf(element);
    const above = selectorOf(parent).replace(/>> nth=\d$/, '$& >> :scope');
    const selector = `${above} > ${CSS.escape(element.localName)}:nth-child(${place})`;
    // To Playwright, a host's children are both its own and then its shadow root's.
    const twin = (inShadow ? parent : parent.shadowRoot)?.children[place - 1];
    return twin?.localName === element.localName ? `${selector} >> nth=${+inShadow}` : selector;
  }

  function selectorOf(element) {
    if (!known.has(element)) known.set(element, make(element));
    return known.get(element);
  }
  return selectorOf;
};

/** Short selectors that may be unique, and that outlive changes of layout. */
function handlesOf(element) {
  const [id, name] = [element.getAttribute('id'), element.getAttribute('name')];
  const handles = [];
  if (id && PLAIN_VALUE.test(id)) handles.push(`#${CSS.escape(id)}`);
  if (name && PLAIN_VALUE.test(name)) {
    handles.push(`${CSS.escape(element.localName)}[name="${name}"]`);
  }
  if (element.localName === 'body') handles.push('body');
  return handles;
}
