// @ts-nocheck
// Pages that are done with a click or two on what the instruction names.

import { click, goals, key, one, pointIn, wait, withText } from '../moves.js';
import { define, defineForm } from '../oracle.js';
import { focused } from '../runtime.js';

const clickOn = (tasks, find) => defineForm(tasks, ({ fields }) => ({ submit: find(fields) }));

clickOn('click-test', () => one('#subbtn'));
clickOn('click-button unicode-test', ({ target }) => withText('#area button', target));
clickOn('click-link', ({ target }) => withText('.alink', target));
clickOn('click-color', ({ target }) => one(`[data-color="${target}"]`));
clickOn('click-widget', ({ target }) => one(`[data-type="${target}"]`));
clickOn('click-tab', ({ target }) => one(`a[href="#tabs-${target}"]`));
clickOn('focus-text focus-text-2', ({ target = '' }) => one(`#tt${target}`));
clickOn('click-dialog click-dialog-2', ({ target = 'x' }) =>
  target === 'x' ? one('.ui-icon-closethick') : withText('.ui-dialog button', target),
);

// Button TWO can lie right on top of button ONE, which leaves only the keyboard.
const push = (button) =>
  click(button) ?? key(focused() === one(button) ? '<Enter>' : '<Tab>');

defineForm('click-test-2 click-test-transfer', ({ fields }) => {
  const submit = withText('#area button', fields.target);
  return { goals: [{ met: Boolean(pointIn(submit)), move: () => push(submit) }], submit };
});

defineForm('click-button-sequence', () => ({
  goals: [{ ...goals.clicked('#subbtn', buttonsPushed.length > 0), move: () => push('#subbtn') }],
  submit: one('#subbtn2'),
}));

define('button-delay', () => {
  if (!buttonsPushed.length) return push('#subbtn');
  return Date.now() - currentTime < timeDelay * 1000 ? wait() : push('#subbtn2');
});
