// @ts-nocheck
// Judges a `Problem` of transfer.py. The first click on any link or button ends it.
({ values, target }) => {
  const isFilled = () =>
    Object.entries(values).every(([box, value]) => document.querySelector(box).value === value);
  let ending = null;
  addEventListener(
    'click',
    (event) => {
      const hit = Boolean(target) && document.querySelector(target).contains(event.target);
      if (!hit && !event.target.closest('a, button, [type=submit]')) return;
      event.preventDefault();
      ending ??= hit && isFilled() ? 1 : -1;
    },
    true,
  );
  window.verdict = () => ending ?? (!target && isFilled() ? 1 : null);
}
