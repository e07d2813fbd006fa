// @ts-nocheck
// The families `login` and `record`: a site with one form, and the goal of sending it.

import { Set } from '../runtime.js';
import { between, h, maybe, pick, shuffled, sites, some } from './chance.js';
import { families } from './episode.js';
import { CHOICES, COPIES, form, loginForm, planned, PLANS } from './forms.js';
import { framed } from './frame.js';
import { button, heading, link, newLook } from './kits.js';
import { tucked as makeTucked } from './layers.js';
import { pairs, say } from './speech.js';
import { prose, value } from './values.js';

/** What some sites show once a form is sent. The others stay as they are. */
const afterwards = () => maybe(0.7) && ((node) => node.replaceWith(h('div', {}, heading(pick(['Welcome back', 'Thank you', 'Your account', 'All set'])), h('p', {}, prose(4, 12)), link('Continue'))));

function formLook() {
  const look = newLook(0.4);
  look.language = maybe(0.15) ? between(0, 5) : -1;
  look.isMute = maybe(0.06);
}

families.login = () => {
  formLook();
  const login = loginForm(afterwards() || null);
  const other = maybe(0.12) && form('signup', planned(PLANS.signup), 'signup');
  const tucked = maybe(0.08) && makeTucked(pick(['dialog', 'folded']), button(pick(['Log in', 'Sign in', 'Sign in with email'])), 'Welcome', login.node);
  framed(shuffled([(tucked || login).node, other?.node]));
  return () => [login.newGoal()];
};

families.record = () => {
  formLook();
  const plan = pick(['signup', 'signup', 'address', 'address', 'payment', 'contact']);
  const keys = [...new Set(planned(PLANS[plan] + (plan === 'address' && maybe(0.2) ? ' card expiry cvc' : '')))];
  const made = form('record', maybe(0.15) ? shuffled(keys) : keys, plan === 'signup' ? plan : 'checkout', afterwards() || null);
  framed(shuffled([made.node, plan === 'signup' && maybe(0.1) && loginForm().node]));
  return () => {
    const own = keys.filter((key) => !COPIES[key] && key !== 'captcha' && maybe(/promo|notes|street2|middle|website|job|company/.test(key) ? 0.4 : 0.96));
    const asFields = maybe(own.length > 8 ? 0.85 : 0.6);
    const spare = ['first', 'last', 'name', 'email', 'phone', 'street', 'city', 'zip', 'state', 'country', 'username', 'password', 'card', 'cvc', 'birthday', 'middle', 'street2', 'holder', 'expiry', 'birthMonth', 'birthYear', 'expiryMonth', 'expiryYear'];
    const given = [...own, ...some(spare.filter((key) => !keys.includes(key)), 0, asFields ? pick([0, 0, 4, 20]) : pick([0, 0, 2]))];
    const record = Object.fromEntries(given.map((key) => [key, CHOICES[key] ? pick(CHOICES[key]()) : value(key)]));
    if (record.first && record.last && record.name) record.name = `${record.first} ${record.last}`;
    if (record.name && record.holder) record.holder = record.name;
    const wanted = Object.fromEntries(keys.map((key) => [key, record[COPIES[key] ?? key]]).filter(([, text]) => text));
    // A name may be given whole for two boxes, or in two parts for one.
    if (wanted.first && wanted.last && !wanted.first.includes(' ') && maybe(0.1)) {
      record.name = `${record.first} ${record.last}`;
      delete record.first;
      delete record.last;
    }
    const called = (key) => pick(sites.lexicon.personal[key][2].filter((name) => asFields || !/[A-Z_]/.test(name)));
    const entries = (maybe() ? shuffled : Array.from)(Object.entries(record)).map(([key, text]) => [called(key), text]);
    const aim = pick({ signup: ['~sign up', '~create an account', '~register'], address: ['~enter the address', '~check out', '~add a shipping address'], payment: ['~pay', '~add my card', '~check out'], contact: ['~send the form', '~get in touch'] }[plan].concat('~fill in the form', '~fill out the form', '~complete the form'));
    if (asFields) sites.fields.push(...entries);
    const text = asFields
      ? say('$1 | $1 with these details | $1 from the record and ~submit it | $1 using the given information, then ~submit | $1 with my details and ~send it | ~fill in every box that you have a value for, and ~submit | !$1 on the basis of the data provided', aim)
      : say('$1 with $2 | $1 using $2 | $1: $2 | $1 with $2, then ~submit | $1 with $2 and ~submit it | !$1, giving $2', aim, pairs(entries));
    return [made.goal(text, wanted)];
  };
};
