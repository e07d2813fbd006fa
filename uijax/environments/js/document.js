// The snapshot, with what grounding needs besides: attributes, looks and selectors.

const [MAX_VALUE, MAX_CHOICES] = [300, 300];
const BUTTONS = new Set(['submit', 'button', 'reset']);

/** `element` has been through `dom`. */
function attributesOf(element, kept) {
  const found = {};
  for (const name of element.getAttributeNames()) {
    // What was typed stays in the page. A button's value is its caption.
    if (kept.test(name) && (name !== 'value' || BUTTONS.has(element.type))) {
      found[name] = element.getAttribute(name).slice(0, MAX_VALUE).toWellFormed();
    }
  }
  const title = element.localName === 'svg' && element.querySelector('title')?.textContent;
  if (title) found.title ??= title.slice(0, MAX_VALUE).toWellFormed();
  return found;
}

const choicesOf = (element) =>
  element.localName === 'select' ? [...element.options].slice(0, MAX_CHOICES).map(({ label }) => label.slice(0, MAX_VALUE)).join('\n').toWellFormed() : '';

/** Whether the element, one around it or one inside it is what lies at this point. */
function isOnTop(element, x, y) {
  if (!(x >= 0 && y >= 0 && x < widthOf(window) && y < heightOf(window))) return false;
  const hit = uijax.elementAt(x, y);
  return Boolean(hit) && (uijax.holds(element, hit) || uijax.holds(hit, element));
}

/** The page as JSON. `kept` is a pattern for the names of the attributes to list. */
uijax.readDocument = (kept) => {
  const { rows, omitted } = uijax.snapshot(bodyOf(document), { thorough: true, bare: true });
  const [pattern, selectorOf] = [new RegExp(kept), uijax.selectorMaker()];
  const isDisabled = uijax.disabledTest();
  const details = rows.map(([ref, , , left, top, width, height]) => {
    if (ref < 0) return null;
    const element = uijax.targetOf(ref);
    const { fontSize, fontWeight, cursor } = getComputedStyle(element);
    return {
      attributes: attributesOf(dom(element), pattern),
      font_size: parseFloat(fontSize) || 0,
      bold: fontWeight >= 600,
      pointer: cursor === 'pointer',
      on_top: isOnTop(element, left + width / 2, top + height / 2),
      selector: selectorOf(element),
      editable: uijax.isTextBox(element) && !uijax.isReadOnly(element) && !isDisabled(element),
      choices: choicesOf(dom(element)),
    };
  });
  const [width, scroll] = [widthOf(window), uijax.scrollOffset()];
  return uijax.stringify({ rows, details, omitted, width, scroll });
};

/** Scrolls to the first of these. Gives the window's width, and the box of each that is there. */
uijax.reveal = (refs) => {
  const elements = refs.map(uijax.targetOf);
  const boxOf = (element) => {
    if (!dom(element)?.isConnected || !windowOf(element)) return null;
    const placement = uijax.placementOf(documentOf(element));
    const { left, top, width, height } = uijax.mapBox(placement, dom(element).getBoundingClientRect());
    // Whether a click on its middle reaches it. That of a link on two lines may not.
    const hit = uijax.holds(element, uijax.elementAt(left + width / 2, top + height / 2));
    return { box: [left, top, width, height], hit };
  };
  if (boxOf(elements[0])?.hit === false) {
    dom(elements[0]).scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  }
  return { width: widthOf(window), places: elements.map(boxOf) };
};
