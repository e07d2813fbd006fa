// @ts-nocheck
// The inbox. Three of its tasks have no fields, so all of them read the page's own request.

import { click, fill, isShown, one, textOf } from '../moves.js';
import { define } from '../oracle.js';

const BUTTONS = {
  reply: '.email-reply',
  forward: '.email-forward',
  delete: '.trash',
  important: '.star',
};

function advise({ calls }) {
  const [{ action, email, reply, forward }, emails] = calls.bindClickEvents.args;
  const opened =
    one('#email') &&
    textOf('#email .email-sender') === email.name &&
    one('#email .email-body').textContent === email.body;
  if (one('#reply')) {
    if (!opened || action !== 'reply') return click('#close-reply');
    return fill('#reply-text', reply) ?? click('#send-reply');
  }
  if (one('#forward')) {
    const intact = one('#forward-text').value === email.body;
    if (!opened || !intact || action !== 'forward') return click('#close-forward');
    return fill('.forward-sender', forward) ?? click('#send-forward');
  }
  if (one('#email')) return click(opened ? `#email ${BUTTONS[action]}` : '#close-email');
  if (isShown('#search')) return click('#search-cancel');
  const thread = one(`#main [data-index="${emails.indexOf(email)}"]`);
  return click(thread.querySelector(BUTTONS[action]) ?? thread.querySelector('.email-sender'));
}

define(
  `email-inbox email-inbox-delete email-inbox-forward email-inbox-important email-inbox-noscroll
  email-inbox-reply email-inbox-star-reply email-inbox-forward-nl email-inbox-forward-nl-turk
  email-inbox-nl-turk`,
  advise,
  { watch: ['bindClickEvents'] },
);
