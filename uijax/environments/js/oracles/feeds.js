// @ts-nocheck
// Feeds of posts. The moves scroll down to each post in turn.

import { all, click, goals, one, textOf } from '../moves.js';
import { define, defineForm } from '../oracle.js';

const postsBy = (user) =>
  all('.media').filter((post) => textOf(post.querySelector('.username')) === user);

define('social-media', ({ fields }) => {
  const kind = Object.keys(ACTIONS).find((name) => ACTIONS[name] === fields.button);
  const button = postsBy(fields.user)[0].querySelector(`.${kind}`);
  const [needed, open] = [button.closest('ul'), one('.controls ul:not(.hide)')];
  // A menu that is open for nothing may cover the button.
  return click(open === needed ? button : (open ?? needed).previousElementSibling);
});

defineForm('social-media-all social-media-some', ({ fields }) => {
  const isOn = (button) => button.matches('.active');
  const wanted = postsBy(fields.user)
    .map((post) => post.querySelector(`.${fields.button.toLowerCase()}`))
    .sort((a, b) => isOn(b) - isOn(a))
    .slice(0, fields.amount);
  return {
    goals: all('.controls span').map((button) => {
      const classes = button.classList[0] + (wanted.includes(button) ? ' active' : '');
      return goals.clicked(button, button.className === classes, { classes });
    }),
    submit: one('#submitRow button'),
  };
});
