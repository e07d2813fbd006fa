// @ts-nocheck
// Forms for signing in, signing up, addresses and checkouts.

import { between, distinct, h, maybe, pick, sites, some, times } from './chance.js';
import { controls } from './controls.js';
import { commit, deed, giveUp } from './episode.js';
import { button, heading, link, part, standard, wording } from './kits.js';
import { click, steps } from './layers.js';
import { within } from './meanings.js';
import { said, say } from './speech.js';
import { capital, from, prose, two, value } from './values.js';

const TYPES = { email: ['email', 'text'], email2: ['email', 'text'], password: ['password'], password2: ['password'], oldPassword: ['password'], newPassword: ['password'], phone: ['tel', 'text'], notes: ['textarea'], birthday: ['text', 'date'], cvc: ['text', 'tel', 'password'], card: ['text', 'tel'] };
const COPIES = { password2: 'password', email2: 'email' };
const numbers = (low, high) => times(high - low + 1, (i) => `${low + i}`);
const CHOICES = {
  state: () => sites.lexicon.lists.state[0],
  country: () => sites.lexicon.properties.country[3],
  gender: () => ['Female', 'Male', 'Other'],
  birthMonth: () => sites.lexicon.lists.month[0],
  birthDay: () => numbers(1, 31),
  birthYear: () => numbers(1960, 2005),
  expiryMonth: () => numbers(1, 12).map(two),
  expiryYear: () => numbers(2027, 2036),
};
// Of a/b a form has one, a+b go together, and a? it may lack.
const PLANS = {
  signup: 'first+last/first+last/name/first+middle+last? username? email email2?? phone? password password2? birthday/birthMonth+birthDay+birthYear?? gender?? company?? country?? zip?? promo?? captcha??',
  address: 'country? first+last/name company?? street street2? city state? zip phone? email? notes??',
  payment: 'email?? holder/first+last? card expiry/expiryMonth+expiryYear cvc zip? street+city?? country?? promo??',
  contact: 'first+last/name email phone? company? job?? website?? city?? notes?',
};

function planned(plan) {
  return plan.split(' ').flatMap((entry) => {
    const doubts = entry.length - entry.replace(/\?+$/, '').length;
    return maybe([1, 0.6, 0.2][doubts]) ? pick(entry.replace(/\?+$/, '').split('/')).split('+') : [];
  });
}

function personal(key, more = {}) {
  const [hints, captions, , foreign] = sites.lexicon.personal[key];
  const caption = foreign[sites.look.language] ?? pick(captions);
  // Some boxes are known only by their markup.
  const [style, blank] = sites.look.isMute && !CHOICES[key] ? ['placeholder', ' '] : [];
  const meant = (control) => (within(control.node, { topic: key, values: key, others: sites.lexicon.personal[key][2] }), control);
  if (CHOICES[key] && maybe(0.8)) return meant((maybe(0.85) ? controls.nativeSelect : controls.select)(caption, CHOICES[key](), { hints }));
  const made = meant(controls.box(blank ?? caption, { hints, style, type: pick(TYPES[key] ?? ['text']), ...more }));
  if (blank) Object.assign(made.input, { placeholder: '', name: pick(hints) });
  if (key.startsWith('password') && maybe(0.25)) made.input.after(button(pick(['Show', 'Show password']), null, { icon: wording('view').icon, isSmall: true }));
  return made;
}

/** A form of personal details. `boxes` has them by key. */
function form(name, keys, submitKey, onDone) {
  const boxes = Object.fromEntries(keys.map((key) => [key, personal(key)]));
  const consent = name === 'record' && maybe(0.3) && controls.tick(from('consent'), { style: 'native' });
  const isDeclared = consent && (consent.input.required = maybe(0.6));
  const error = h('div', { ...part('error', 'error'), role: sites.look.hasAria && 'alert' });
  const send = () => {
    if (consent && !consent.get()) {
      consent.input.ariaInvalid = true;
      return void (error.textContent = pick(['You must accept to continue.', 'Please tick the box.', 'This field is required.']));
    }
    commit(name, boxes);
    onDone?.(node);
  };
  const submit = standard(submitKey, send, { isPrimary: true, isSubmit: true, kind: maybe(0.6) ? pick(['button', 'input']) : undefined });
  // Where these lead nowhere, an agent that strays must see that it has not finished.
  const leave = maybe(0.4) ? () => commit('leave') : null;
  const asides = distinct(between(0, 4), () => from('aside')).map((text) => [pick([link, link, button])(text, leave), ' ']);
  const social = maybe(0.35) && h('div', {}, distinct(between(1, 3), () => from('social')).map((text) => button(text, leave)));
  const rows = Object.values(boxes).map((each) => each.node);
  while (asides.length && maybe()) rows.splice(between(0, rows.length), 0, asides.pop());
  const stray = () => pick([() => controls.box(from('stray')), () => controls.box(' ', { style: 'placeholder', hints: [from('stray')] }), () => controls.nativeSelect(from('stray'), distinct(4, () => value('city')))])().node;
  times(pick([0, 0, 0, 0, 1, 2]), () => rows.splice(between(0, rows.length), 0, stray()));
  if (maybe(0.15)) rows.splice(between(1, rows.length), 0, h('ul', {}, some(sites.lexicon.lists.advice[0], 1, 4).map((text) => h('li', {}, text))));
  const [isSocialFirst, title] = [maybe(), maybe(0.7) && heading(submitKey === 'checkout' ? pick(['Shipping address', 'Checkout', 'Your details', 'Payment']) : pick(sites.lexicon.buttons[submitKey][1].slice(0, 3)))];
  const extras = times(pick([0, 0, 1, 1, 2]), () => controls.tick(from('optional')).node);
  const buttons = [submit, maybe(0.2) && standard('cancel', () => commit('leave'))];
  const ending = [extras, consent?.node, error, h('div', {}, maybe(0.7) ? buttons : buttons.reverse())];
  const inside = maybe(0.07) ? steps(rows.splice(0, rows.indexOf(boxes[pick(keys.slice(1))].node)), [rows, ending]) : [rows, ending];
  const node = h(maybe(0.85) ? 'form' : 'div', { novalidate: true, onsubmit: (event) => (event.preventDefault(), send()) },
    title, maybe(0.3) && h('p', {}, prose(4, 14)), isSocialFirst && social, inside, !isSocialFirst && social, h('div', {}, asides));
  const moves = (wanted) => {
    const open = Object.entries(wanted).flatMap(([key, text]) => boxes[key].toward(text));
    if (consent && (isDeclared || error.textContent)) open.push(...consent.toward(true));
    return open.length ? open : click(submit);
  };
  const goal = (text, wanted) =>
    deed(text, (done) => done === name && keys.every((key) => (key in wanted ? !boxes[key].toward(wanted[key]).length : !boxes[key].get())), () => {
      const spoilt = keys.filter((key) => !(key in wanted) && boxes[key].get());
      if (spoilt.some((key) => !boxes[key].input?.matches('input, textarea'))) return giveUp();
      return spoilt.length ? spoilt.flatMap((key) => boxes[key].toward('')) : moves(wanted);
    });
  return { node, boxes, goal, caption: wording(submitKey).caption };
}

/** A form for signing in. Its `newGoal` makes up an account. */
export const loginForm = (onDone) => {
  const key = pick(['username', 'email', 'identifier']);
  const made = form('login', [key, 'password'], 'login', onDone);
  // An account's name may be a plain word, which the page may have too.
  const role = from('role');
  if (maybe(0.25)) made.node.prepend(heading(`${value('thing')} ${pick([capital, String])(role)}`));
  made.newGoal = () => {
    const kind = key === 'identifier' || maybe(0.25) ? pick(['username', 'email']) : key;
    const [user, secret] = [kind === 'username' && maybe(0.25) ? role : value(kind), value('password')];
    const [callUser, callSecret] = [maybe(0.3) ? 'username' : kind, 'password'].map((each) => pick(sites.lexicon.personal[each][2].filter((name) => !/[A-Z_]/.test(name))));
    const verb = pick(['~log in', '~sign in', '~log in', '~sign in to the site', '~log into my account', '~login', '~authenticate', '~log on', '~log me in', '~sign me in', `~log in to ${value('company')}`, '~access my account']);
    const wanted = { [key]: user, password: secret };
    if (maybe(0.1)) return sites.fields.push([callUser, user], [callSecret, secret]), made.goal(verb + pick(['', ' with these details', ' with the given credentials']), wanted);
    if (maybe(0.2)) sites.fields.push([callUser, user], [callSecret, secret]);
    const text = say(
      `$1 with $2 $3 and $4 $5 | $1 with the $2 $3 and the $4 $5 | $1 as $3 with $4 $5 | $1 as $3 with the $4 $5 | $1 using $3 and $5 | $1 as $3 using $5 | $1 with $3 / $5 |
      $1, $2: $3, $4: $5 | $1. My $2 is $3 and my $4 is $5 | $1 with $4 $5 and $2 $3 | ~use the $4 $5 to $6 as $3 | ~use $3 and $5 to $6 | $1 as $3 ($4 $5) | $1 as $3, $4 $5 |
      $1 to the account $3, whose $4 is $5 | ~enter the $2 $3 and the $4 $5 and ~press $7 | ~enter $3 as the $2 and $5 as the $4, then $1 | $1 with $5 as the $4 for $3 |
      ~enter the $2 $3 and the $4 $5 into the text fields and ~submit | $1 as user $3. The $4 is $5 | $1 with the credentials $3 and $5 | $1 with my $2 ($3) and $4 ($5) | my $2 is $3 and my $4 is $5. $1 | $1. $2: $3 $4: $5 | $1 with $3, using $5 as the $4 | $1 for $3 with $5 | $1. $2 is $3, $4 is $5 | $1 where the $2 is $3 and the $4 is $5 | $1 under the name $3, with $5 for the $4 | $1 by entering $3 and then $5 | $1 - $2 $3, $4 $5 | $1 ($2 $3, $4 $5) | ~type $3 in the $2 box and $5 in the $4 box, and $1 | the $4 for $3 is $5. $1 | $1 as $3 (the $4 is $5) | !$1; the $2 is $3, the $4 $5 | !~get $3 signed in, $4 $5 | !with $4 $5 at hand, $1 as $3`,
      verb, callUser, said(user), callSecret, said(secret), verb.slice(1), made.caption.toLowerCase());
    return made.goal(text, wanted);
  };
  return made;
};

/** A form for changing one's password. */
export const passwordForm = (onDone) => {
  const keys = ['oldPassword', 'newPassword', ...(maybe(0.8) ? ['password2'] : [])];
  const made = form('password', keys, 'save', onDone);
  made.newGoal = () => {
    const [old, next] = [value('password'), value('password')];
    const text = say('~change my password from $1 to $2 | ~change the password to $2. The current one is $1 | ~replace my password $1 with $2 | ~set the new password $2, with the old password $1 | !~swap the password $1 for $2', said(old), said(next));
    return made.goal(text, Object.fromEntries(keys.map((key, i) => [key, i ? next : old])));
  };
  return made;
};

export { CHOICES, COPIES, PLANS, form, planned };
