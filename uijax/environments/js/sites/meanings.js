// @ts-nocheck
// What the controls of a site are for. Grounding's training commands are worded from this. Noting a
// meaning draws no chance and changes nothing on the page.

import { WeakMap } from '../runtime.js';
import { refOf } from '../snapshot.js';
import { times } from './chance.js';
import { sample } from './values.js';

const [own, scopes] = [new WeakMap(), new WeakMap()];
const noting = (notes) => (element, facts) => (notes.set(element, { ...notes.get(element), ...facts }), element);

/** Notes facts about one control, and gives it back. */
export const means = noting(own);
/** Notes facts that hold for every control in an element, and gives it back. */
export const within = noting(scopes);

/** The facts of each control that the latest reading lists. `refs` has the control's, and its parts'. */
export const meanings = () =>
  [...document.querySelectorAll('*')].filter((each) => own.get(each)?.kind && refOf(each) && each.checkVisibility()).map((control) => {
    let facts = own.get(control);
    for (let each = control; each; each = each.parentElement) facts = { ...scopes.get(each), ...facts };
    const refs = [control, ...control.querySelectorAll('*'), ...(control.labels ?? [])].map(refOf).filter(Boolean);
    const region = control.closest('header, aside, footer, form')?.localName ?? '';
    return { ...facts, refs, region, values: times(4, () => sample(facts.values)) };
  });
