// What the controls of a site are for. Grounding's training commands are worded from this. Noting a
// meaning draws no chance and changes nothing on the page.

const { sites } = uijax;

const [own, scopes] = [new WeakMap(), new WeakMap()];
const noting = (notes) => (element, facts) => (notes.set(element, { ...notes.get(element), ...facts }), element);

/** Notes facts about one control, and gives it back. */
sites.means = noting(own);
/** Notes facts that hold for every control in an element, and gives it back. */
sites.within = noting(scopes);

/** The facts of each control that the latest reading lists. `refs` has the control's, and its parts'. */
sites.meanings = () =>
  [...document.querySelectorAll('*')].filter((each) => own.get(each)?.kind && uijax.refOf(each) && each.checkVisibility()).map((control) => {
    let facts = own.get(control);
    for (let each = control; each; each = each.parentElement) facts = { ...scopes.get(each), ...facts };
    const refs = [control, ...control.querySelectorAll('*'), ...(control.labels ?? [])].map(uijax.refOf).filter(Boolean);
    const region = control.closest('header, aside, footer, form')?.localName ?? '';
    return { ...facts, refs, region, values: sites.times(4, () => sites.sample(facts.values)) };
  });
