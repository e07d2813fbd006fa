// @ts-nocheck
// Tick boxes, radio buttons, lists and other choices that are made and then submitted.

import { all, at, click, goals, one, pointIn, press, scrollTo, textOf } from '../moves.js';
import { define, defineForm } from '../oracle.js';
import { elementAt } from '../runtime.js';

defineForm(
  'click-checkboxes click-checkboxes-large click-checkboxes-soft click-checkboxes-transfer',
  ({ calls }) => ({
    goals: all('#area input').map((box, i) =>
      goals.ticked(box, calls.createCheckboxes.result.toclick[i]),
    ),
    submit: one('#subbtn'),
  }),
  { watch: ['createCheckboxes'] },
);

defineForm(
  'click-option',
  ({ calls }) => ({
    goals: [goals.ticked(`#ch${calls.createElements.result.index}`)],
    submit: one('#subbtn'),
  }),
  { watch: ['createElements'] },
);

defineForm('number-checkboxes', ({ fields }) => {
  const pattern = PATTERNS[fields.target].flat();
  return {
    goals: all('#checkboxes input').map((box, i) => goals.ticked(box, pattern[i] === 1)),
    submit: one('#subbtn'),
  };
});

defineForm('click-shades', ({ fields }) => ({
  goals: all('#area span').map((shade) => {
    const classes = shade.dataset.color === fields.target ? 'selected' : '';
    return goals.clicked(shade, shade.className === classes, { classes });
  }),
  submit: one('#submit'),
}));

defineForm('odd-or-even', () => ({
  goals: all('.row').map((row) => {
    const parity = textOf(row.querySelector('.display-number')) % 2 ? 'odd' : 'even';
    const button = row.querySelector(`.${parity}`);
    return goals.clicked(button, button.matches('.selected'), { classes: `${parity} selected` });
  }),
  submit: one('#submit'),
}));

/** Selects just these one or two options. Only neighbours can do without a held modifier. */
function selectOnly([first, second], { down, pointer }) {
  const started = first.selected && one('#options').selectedOptions.length === 1;
  if (second !== first.nextElementSibling) {
    if (!started) return click(first);
    const move = click(second);
    return move && { ...move, key: move.type === 'CLICK' ? 'C-' : '', moves: [] };
  }
  const end = down && started && elementAt(...pointer) === first && pointIn(second);
  return end ? at('RELEASE', end, second) : (scrollTo(second) ?? press(first));
}

defineForm(
  'click-scroll-list',
  (page) => {
    const { expected } = page.calls.createScrollList.result;
    const wanted = all('option').filter((option) => expected.includes(option.value));
    const goalOf = (option, checked = wanted.includes(option)) => ({
      ...goals.clicked(option, option.selected === checked, { checked }),
      move: () => selectOnly(wanted, page),
    });
    const list = { element: one('#options'), met: true };
    list.state = { value: wanted.map((option) => option.label).join(', ') };
    return { goals: [...all('option').map((each) => goalOf(each)), list], submit: one('button') };
  },
  { watch: ['createScrollList'] },
);

// Not a form: the arrows act on mouse-down, which an element click does not send.
define('use-spinner', ({ fields }) => {
  const missing = fields.target - one('#spinner').value;
  if (missing === 0) return click('#subbtn');
  return click(missing > 0 ? '.ui-spinner-up' : '.ui-spinner-down');
});
