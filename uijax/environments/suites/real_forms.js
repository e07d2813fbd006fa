// @ts-nocheck
// Takes the answers out of a form of real_forms.py, and judges it. `accepted` has the right texts
// for each kind of box. Gives the kind and the type of each box that is to be filled.
(accepted) => {
  const plain = (text) => text.trim().toLowerCase();
  const isShown = (element) => {
    const { width, height, right, bottom } = element.getBoundingClientRect();
    const isOnPage = right + scrollX > 0 && bottom + scrollY > 0;
    return isOnPage && width * height > 0 && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  };
  const follows = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  const fits = (kind, option) =>
    accepted[kind].some((text) => [option.label, option.value].map(plain).includes(plain(text)));
  const isRight = ({ box, kind }) =>
    box.options
      ? [...box.selectedOptions].some((option) => fits(kind, option))
      : accepted[kind].includes(box.value.trim());

  const buttons = [...document.querySelectorAll('[data-manual-submit]')].filter(isShown);
  const boxes = [...document.querySelectorAll(':is(input, select, textarea)[data-manual-scoring]')]
    .map((box) => ({ box, kind: box.dataset.manualScoring.trim().split(/[\s.]/)[0] }))
    .filter(({ box, kind }) => Object.hasOwn(accepted, kind) && isShown(box) && !isRight({ box, kind }))
    .filter(({ box, kind }) => !box.options || [...box.options].some((option) => fits(kind, option)));

  for (const element of document.querySelectorAll('*')) {
    for (const name of element.getAttributeNames()) {
      if (name.startsWith('data-manual-')) element.removeAttribute(name);
    }
  }
  // The site's scripts would enable these.
  for (const control of [...buttons, ...boxes.map(({ box }) => box)]) {
    for (let each = control; each; each = each.parentElement) {
      for (const name of ['disabled', 'aria-disabled', 'readonly']) each.removeAttribute(name);
    }
  }

  // A button between two parts of a form only leads on to the second.
  const leadsOn = (button) =>
    boxes.some(({ box }) => follows(button, box) && buttons.some((later) => follows(box, later)));
  let submitted = false;
  const listen = (type, listener) => addEventListener(type, listener, true);
  listen('submit', (event) => event.preventDefault());
  listen('click', (event) => {
    const button = buttons.find((each) => each.contains(event.target));
    // With its scripts gone, any button would submit or reset the form, and any link would leave.
    if (event.target.closest('a, button, [type=submit], [type=image]')) event.preventDefault();
    if (button && !leadsOn(button)) submitted = true;
  });
  listen('keydown', ({ key, target }) => {
    const isInForm = target.localName === 'input' && boxes.some(({ box }) => box.form && box.form === target.form);
    if (key === 'Enter' && isInForm && !/^(submit|button|image|reset)$/.test(target.type)) submitted = true;
  });
  window.formState = () => ({
    submitted,
    boxes: boxes.length,
    wrong: boxes.filter((each) => !isRight(each)).map(({ kind }) => kind),
  });
  return buttons.length ? boxes.map(({ box, kind }) => [kind, box.type]) : [];
}
