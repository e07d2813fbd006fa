// @ts-nocheck
// Instructions as people write them. In a template, `~` marks a verb, which may become a gerund.

import { between, maybe, pick, sites } from './chance.js';
import { capital, from, value } from './values.js';

let voice;

/** Chooses how the next instruction quotes, how freely it takes other verbs, and whether it is terse. */
export const newVoice = () => (voice = { marks: pick(['""', '""', '""', "''", '“”']), share: pick([0, 0.5, 1, 1]), freedom: pick([0, 0.2, 0.6]), isTerse: maybe(0.08) });

const quoted = (text) => voice.marks[0] + text + voice.marks[1];
/** A value, bare unless its ends would be unclear. */
const said = (text) => (maybe(voice.share) || /[,.!;]$|, \D| (the|and|to|in|with|for|of|as) /i.test(text) || text.split(' ').length > 4 ? quoted(text) : text);
/** The name of a control. */
const named = (text) => (maybe(voice.share * 0.6) ? quoted(text) : maybe(0.4) ? text.toLowerCase() : text);

function varied(template) {
  const other = (whole, verb) => (verb in sites.lexicon.verbs && maybe(voice.freedom) ? `~${pick(sites.lexicon.verbs[verb][0])}` : whole);
  const text = template.replace(/~([a-z]+)(?= (\$|the |a ))/g, other);
  return voice.isTerse ? text.replace(/\bthe /g, '') : text;
}

/** Fills one of the templates, which are separated by `|`. */
const say = (templates, ...values) => varied(pick(templates.split(/\s*\|\s*/))).replace(/\$(\d)/g, (_, n) => values[n - 1]);

function listed(items) {
  if (items.length < 2) return items.join('');
  return items.slice(0, -1).join(', ') + pick([' and ', ' and ', ', and ', ', ']) + items.at(-1);
}

const DOUBLED = /^(set|put|log|submit|hit|tap|drag|drop|star|pin|flag|get|run|rerun|input|opt)$/;
const gerund = (verb) => (DOUBLED.test(verb) ? verb + verb.at(-1) : verb.replace(/([^e])e$/, '$1')) + 'ing';
const plainly = (clause) => clause.replace(/~(?=[a-z])/g, '');
const doing = (clause) => clause.replace(/~([a-z]+)/g, (_, verb) => gerund(verb));

/**
 * Joins clauses that are to be carried out in this order, though they may be stated in another.
 * Gives the text, and where in it each clause lies.
 */
export const compose = (clauses) => {
  const order = clauses.map((_, i) => i);
  const pieces = []; // Texts, and [clause, form] pairs.
  const run = (indices, form, joints) =>
    indices.forEach((index, i) => pieces.push(i ? pick(joints) : '', [index, form]));
  const onward = pick([[', and then '], [', then '], ['. Then ', '. Next, ', '. After that, '], ['; '], ['. '], [', ', ' and ', ', and '], [', then ', ' and then ', '. Then, ', ', and '], ['. Also ', '. Now ', ', next ', ' and finally ', '. Finally, ']]);
  const cut = maybe(0.7) ? pick([1, clauses.length - 1]) : between(1, clauses.length - 1);
  const [early, late, inner] = [order.slice(0, cut), order.slice(cut), pick([[', and then '], [', '], [' and '], [', and '], [', ', ', and ']])];
  const shape = clauses.length < 2 || clauses.some((clause) => /\. /.test(clause)) || !maybe(sites.look.reorders ?? 0.25) ? 'onward' : pick(['after', 'after', 'after', 'after', 'before', 'first', 'after first', 'before last', 'numbered']);
  const aside = (list) => say(from(list), value('word'), value('first'));
  pieces.push(maybe(0.08) ? `${aside('reason')} ` : '');
  pieces.push(shape === 'onward' && maybe(0.3) ? `${clauses.length > 1 && maybe(0.3) ? 'First,' : from('lead')} ` : '');
  if (shape === 'onward') run(order, plainly, sites.isTest && maybe() ? [', and once that is done, ', '. Afterwards, '] : onward);
  else if (shape === 'numbered') order.forEach((i) => pieces.push(`${i ? ' ' : ''}${i + 1}${clauses.length % 2 ? '.' : ')'} `, [i, plainly]));
  else {
    const [lead, one, oneForm, joint, other, otherForm] = {
      after: ['', late, plainly, pick([', after ', ' after ']), early, doing],
      before: ['Before ', late, doing, ', ', early, plainly],
      first: ['', late, plainly, pick([', but first ', '. But first, ', '. Before that, ']), early, plainly],
      'after first': ['After ', early, doing, ', ', late, plainly],
      'before last': ['', early, plainly, pick([' before ', ', before ']), late, doing],
    }[shape];
    pieces.push(lead);
    run(one, oneForm, inner);
    pieces.push(joint);
    run(other, otherForm, inner);
  }
  let text = '';
  const places = [];
  for (const piece of pieces) {
    const [index, form] = typeof piece === 'string' ? [] : piece;
    const words = form ? form(clauses[index]) : piece;
    if (form) places[index] = [text.length, text.length + words.length];
    text += form && /^$|\. $/.test(text) ? capital(words) : words;
  }
  return { text: text + (maybe(0.05) ? `. ${aside('farewell')}` : maybe(0.8) ? '.' : ''), places };
};

/** Says to give a control a value. `kind` is text, choice or switch. */
function setting(kind, name, value) {
  if (kind === 'switch') {
    const on = '~turn on $1 | ~enable $1 | ~check $1 | ~tick the $1 box | ~switch $1 on | ~toggle $1 on | ~set $1 to on | ~select the $1 option | ~check the $1 checkbox | ~activate $1 | ~turn $1 on | ~allow $1 | ~opt in to $1 | ~ensure that $1 is checked | ~flip the $1 switch on | ~have $1 enabled | !~make sure $1 is on';
    const off = '~turn off $1 | ~disable $1 | ~uncheck $1 | ~untick the $1 box | ~switch $1 off | ~toggle off $1 | ~set $1 to off | ~clear the $1 checkbox | ~deactivate $1 | ~turn $1 off | ~deselect $1 | ~opt out of $1 | ~ensure that $1 is unchecked | ~stop $1 | ~remove the tick from $1 | !~make sure $1 is off';
    return say(value ? on : off, named(name));
  }
  const both = '~set $1 to $2 | ~set the $1 to $2 | ~change the $1 to $2 | ~use $2 as the $1 | ~update $1 to $2 | ~set $2 as the $1 | ~set the $1 as $2 | ~give $2 as the $1 | ~set the value of $1 to $2 | ~have the $1 be $2 | ~ensure the $1 is $2 | for the $1, ~use $2 | ~let $1 be $2 | ~change $1 so that it reads $2 | !~make the $1 $2';
  const own = {
    text: '~enter $2 into the $1 field | ~type $2 in the $1 box | ~enter $2 as the $1 | ~fill in $1 with $2 | ~put $2 in $1 | ~enter the $1 $2 | ~write $2 under $1 | ~input $2 for $1 | ~fill the $1 field with $2 | ~type $2 as $1 | in the $1 field, ~enter $2 | ~add the $1 $2 | ~replace the $1 with $2 | ~enter $2 in the field labeled $1 | ~type the text $2 into the $1 input | ~fill out $1 as $2 | ~click the $1 field and ~type $2 | ~enter a $1 of $2 | ~populate the $1 with the value $2',
    choice: '~select $2 as the $1 | ~choose $2 for $1 | ~select $2 from the $1 list | ~pick $2 in the $1 dropdown | ~select the $1 $2 | ~open the $1 dropdown and ~select $2 | ~switch the $1 to $2 | ~choose the $2 $1 | under $1, ~pick $2 | ~select $2 from the $1 dropdown menu | ~select the option $2 in $1 | from the $1 options, ~choose $2 | ~click $1 and ~pick $2 | ~select $2 under $1 | ~switch to the $2 $1',
  };
  return say(`${both} | ${own[kind]}`, named(name), said(value));
}

/** Names and values in a row, as in `city Oslo and zip 0150`. */
function pairs(entries) {
  const form = pick(['$1 $2', '$1 $2', 'the $1 $2', '$1: $2', '$1 = $2', '$2 as the $1', '$1 set to $2', 'a $1 of $2', '$2 for $1', '$1 as $2', '$1 is $2', '$1 - $2', 'the $1 as $2', '$2 in $1', 'my $1 $2', '!$1 being $2']);
  const each = entries.map(([name, value]) => say(maybe(0.8) ? form : '$1 $2 | the $1 $2 | $2 as the $1 | a $1 of $2', name, said(value)));
  return /:|=/.test(form) && maybe() ? each.join(pick(['; ', '\n', ', '])) : listed(each);
}

const pressing = (caption) =>
  say('~click $1 | ~press $1 | ~click on the $1 button | ~click the $1 button | ~hit $1 | ~click on $1 | ~click button $1 | ~press the button labelled $1 | ~select $1 | ~use the $1 button | ~click on the "$2" button | ~choose $1 | ~click the button that says $1 | ~find and ~click $1 | ~locate the $1 button and ~click it | ~click the $1 option | ~activate $1 | !~tap $1 | !~push the $1 button', named(caption), caption);

/** A clause, at times with where or why, which changes nothing. */
const padded = (clause) => (maybe(0.12) ? `${clause} ${say(from('tail'), value('word'))}` : clause);

export { quoted, said, named, say, listed, setting, pairs, pressing, padded };
