// What a reading of the page has found out about each element, so that nothing is asked twice.
//
// Each reading begins by forgetting what may have changed since the last. That is everything, unless
// forgetting.js is loaded and knows better. So facts hold only while the page is being read.

import { dom, getComputedStyle, resetters, WeakMap } from './runtime.js';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** @type {WeakMap<Element, Facts>} */
let known = new WeakMap();
let reading = 0;
let oldestKept = 0; // The earliest reading whose facts may still hold.

resetters.push(() => {
  known = new WeakMap();
});

export class Facts {
  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    /** @type {any} The element, past any names that hide its members. */
    this.node = dom(element);
    /** @type {string} */
    this.localName = this.node.localName;
    this.tag = this.localName.toLowerCase();
    this.svg = this.node.namespaceURI === SVG_NAMESPACE;
    /** @type {CSSStyleDeclaration} A live object. */
    this.style = getComputedStyle(element);
    this.ref = 0;
    this.reading = reading;
    this.forget();
  }

  /** For when the element has changed, or one around it has. */
  forget() {
    /** @type {string | undefined} */
    this.knownDisplay = undefined;
    /** @type {string | undefined} */
    this.knownVisibility = undefined;
    /** @type {string | undefined} */
    this.knownCursor = undefined;
    /** @type {boolean | undefined} */
    this.knownToShow = undefined;
    /** @type {unknown} The attributes and colours of its row, for snapshot.js. */
    this.look = undefined;
    /** @type {unknown} The texts of ::before and ::after, for names.js. */
    this.generated = undefined;
    this.forgetContents();
  }

  /** For when something in the element has changed, or something that it refers to. */
  forgetContents() {
    /** @type {unknown} For snapshot.js, as is the text of a leaf. */
    this.children = undefined;
    /** @type {unknown} */
    this.text = undefined;
    /** @type {unknown} For names.js. */
    this.role = undefined;
    /** @type {unknown} For annotate.js. */
    this.meaning = undefined;
    /** @type {unknown} Those of a row's cells, for tables.js. */
    this.headers = undefined;
  }

  get display() {
    this.knownDisplay ??= this.style.display;
    return this.knownDisplay;
  }

  get visibility() {
    this.knownVisibility ??= this.style.visibility;
    return this.knownVisibility;
  }

  get cursor() {
    this.knownCursor ??= this.style.cursor;
    return this.knownCursor;
  }

  /** Whether it has a box, and that is visible. */
  get isShown() {
    this.knownToShow ??= this.node.checkVisibility({ visibilityProperty: true });
    return this.knownToShow;
  }
}

/**
 * @param {Element} element
 * @returns {Facts}
 */
export function factsOf(element) {
  let facts = known.get(element);
  if (!facts) {
    facts = new Facts(element);
    known.set(element, facts);
  } else if (facts.reading !== reading) {
    // Changes in frames and shadow roots are not followed.
    if (facts.reading < oldestKept || facts.node.getRootNode() !== document) facts.forget();
    facts.reading = reading;
  }
  return facts;
}

/**
 * An element's facts as they were left, if it has any.
 * @param {Element} element
 */
export const oldFactsOf = (element) => known.get(element);

/** @param {boolean} keepsFacts Whether all that has changed since the last one is forgotten. */
export function beginReading(keepsFacts) {
  reading++;
  if (!keepsFacts) oldestKept = reading;
}
