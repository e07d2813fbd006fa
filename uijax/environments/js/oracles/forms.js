// Forms that are filled from the instruction's fields.

const { defineForm, goals, one } = uijax.moves;

defineForm('enter-text enter-text-dynamic', ({ fields }) => ({
  goals: [goals.text('#tt', fields.target)],
  submit: one('#subbtn'),
}));

defineForm('login-user', ({ fields }) => ({
  goals: [goals.text('#username', fields.username), goals.text('#password', fields.password)],
  submit: one('#subbtn'),
}));

defineForm('choose-list', ({ fields }) => ({
  goals: [goals.option('select', fields.target)],
  submit: one('#area button'),
}));
