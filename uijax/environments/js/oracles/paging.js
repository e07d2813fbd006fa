// @ts-nocheck
// Results that come a page at a time.

import { click, fill, one, withText } from '../moves.js';
import { define } from '../oracle.js';

define('search-engine', ({ fields }) => {
  const result = one(`[data-result="${fields.rank - 1}"]`);
  if (result) return click(result);
  const searched = one('[data-result]:not([data-result="-1"])'); // -1 marks a wrong search.
  const page = withText('#pagination a', `${Math.ceil(fields.rank / 3)}`);
  return fill('#search-text', fields.query) ?? click(searched ? page : '#search');
});

// Pages turn one at a time from the first, so turning back is always toward a contact once seen.
define(
  'phone-book',
  ({ calls }) => {
    const { index, property } = calls.chooseContact.result;
    const ahead = index - one('#contact .name').dataset.index;
    return click(ahead ? `#pagination .${ahead > 0 ? 'next' : 'prev'} a` : `#contact .${property}`);
  },
  { watch: ['chooseContact'] },
);
