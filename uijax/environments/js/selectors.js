// @ts-nocheck
// A selector for any element, which finds it and nothing else. It is plain CSS where that is
// enough. Across frames and shadow roots it is in Playwright's dialect.

import { CSS, documentOf, dom, Map, windowOf } from './runtime.js';

const ENTER_FRAME = ' >> internal:control=enter-frame >> ';
const MAX_PATH = 2000; // Characters. An element with a longer path is counted from the top instead.
const PLAIN_VALUE = /^[\w\-.:[\]]{1,60}$/;

/** Gives a function from an element to its selector, good until the page changes. */
export const selectorMaker = () => {
  const known = new Map();
  const places = new Map();
  const counts = new Map(); // For each document, how often each handle occurs.
  const indices = new Map(); // Of elements in their document's order.

  function count(doc) {
    const [roots, seen] = [[doc], new Map()];
    while (roots.length) {
      for (const element of dom(roots.pop()).querySelectorAll('*')) {
        // Without a doctype, ids match in any case.
        for (const handle of handlesOf(element).map((each) => each.toLowerCase())) {
          seen.set(handle, (seen.get(handle) ?? 0) + 1);
        }
        if (dom(element).shadowRoot) roots.push(element.shadowRoot);
      }
    }
    return seen;
  }

  function indexOf(element) {
    if (!indices.has(element)) {
      dom(documentOf(element)).querySelectorAll('*').forEach((each, i) => indices.set(each, i));
    }
    return indices.get(element);
  }

  function placeOf(element) {
    if (!places.has(element)) {
      let place = 1;
      let each = dom(dom(element).parentNode).firstElementChild;
      for (; each; each = dom(each).nextElementSibling) places.set(each, place++);
    }
    return places.get(element);
  }

  function make(element) {
    const { ownerDocument: doc, parentNode, localName } = dom(element);
    const root = dom(element).getRootNode();
    if (dom(root).mode === 'closed') return selectorOf(root.host); // Nothing can look inside it.
    const frame = doc === document ? '' : selectorOf(windowOf(element).frameElement) + ENTER_FRAME;
    if (parentNode === doc) return `${frame}:root`;
    if (!counts.has(doc)) counts.set(doc, count(doc));
    const handle = handlesOf(element).find((each) => counts.get(doc).get(each.toLowerCase()) === 1);
    if (handle) return frame + handle;

    const inShadow = parentNode === root;
    const parent = inShadow ? root.host : parentNode;
    const place = placeOf(element);
    const above = selectorOf(parent).replace(/>> nth=\d+$/, '$& >> :scope');
    if (above.length > MAX_PATH && root === doc) {
      return `${frame}xpath=//* >> nth=${indexOf(element)}`;
    }
    const selector = `${above} > ${CSS.escape(localName)}:nth-child(${place})`;
    // To Playwright, a host's children are both its own and then its shadow root's.
    const twin = dom(inShadow ? parent : dom(parent).shadowRoot)?.children[place - 1];
    return dom(twin)?.localName === localName ? `${selector} >> nth=${+inShadow}` : selector;
  }

  // From the outside in, so that `make` finds those around it known, however deep it lies.
  function selectorOf(element) {
    const unknown = [];
    for (let each = element; each && !known.has(each); ) {
      unknown.push(each);
      each = dom(each).parentElement ?? dom(dom(each).parentNode)?.host;
    }
    while (unknown.length) {
      const each = unknown.pop();
      known.set(each, make(each));
    }
    return known.get(element);
  }
  return selectorOf;
};

/** Short selectors that may be unique, and that outlive changes of layout. */
function handlesOf(element) {
  const node = dom(element);
  const [id, name] = [node.getAttribute('id'), node.getAttribute('name')];
  const handles = [];
  if (id && PLAIN_VALUE.test(id)) handles.push(`#${CSS.escape(id)}`);
  if (name && PLAIN_VALUE.test(name)) {
    handles.push(`${CSS.escape(node.localName)}[name="${name}"]`);
  }
  if (node.localName === 'body') handles.push('body');
  return handles;
}
