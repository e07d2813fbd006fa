// Editors that draw their text over a box which is hidden so well that no observation lists it.

import { surfaceOf } from './aiming.js';
import { boxFor, isRendered } from './boxes.js';
import { allRoots } from './changes.js';
import { attribute, isHiddenBox } from './controls.js';
import { hooks } from './hooks.js';
import { dom, Map } from './runtime.js';
import { refOf, targetOf } from './snapshot.js';

hooks.drawnEditors = () => {
  const editors = new Map();
  for (const root of allRoots()) {
    for (const box of dom(root).querySelectorAll('textarea, [role=textbox]')) {
      const isListed = targetOf(refOf(box)) === box;
      const isUsable = attribute(box, 'tabindex') !== '-1' && !box.disabled;
      if (isListed || !isUsable || !isRendered(box) || !isHiddenBox(box)) continue;
      const surface = surfaceOf(box);
      if (surface && boxFor(surface) === box) editors.set(surface, box);
    }
  }
  return editors;
};
