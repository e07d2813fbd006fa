// @ts-nocheck
// The families `widgets` and `composed`: small panels, each with a job of its own.
//
// A panel is { node, goals() }.

import { between, distinct, h, maybe, pick, shuffled, sites, some, times } from './chance.js';
import { controls } from './controls.js';
import { commit, deed, families } from './episode.js';
import { loginForm } from './forms.js';
import { framed } from './frame.js';
import { button, link, newLook, part, standard, wording } from './kits.js';
import { click, menu, sections } from './layers.js';
import { listed, named, pressing, quoted, said, say } from './speech.js';
import { caption, hitting, holding, live, names, ordinal, taken, valued } from './valued.js';
import { capital, from, prose, value } from './values.js';

/** The control, and perhaps a button that sends it. `goals` gives what to do before that. */
function sent(nodes, goals) {
  const text = maybe(0.6) && (maybe(0.7) ? 'Submit' : distinct(1, () => from('caption'), taken)[0]);
  const submit = text && live((...args) => button(...args, { isPrimary: true }), text);
  const all = () => {
    const own = goals();
    if (!submit) return own;
    const open = () => own.flatMap((goal) => goal.moves());
    const steps = own.map((goal) => goal.said).join(pick([', ', ' and ']));
    const whole = say('$1 and $2 | $1 and $2 | $1, then $2 | $1 and $2 when done', steps, text === 'Submit' && maybe(0.2) ? '~submit' : pressing(text));
    return [deed(whole, (_, target) => target === submit && !open().length, () => (open().length ? open() : click(submit)))];
  };
  return { node: h('div', {}, nodes, submit), goals: all };
}

/** Words in a row, of which some are links. */
function paragraph(count) {
  const links = names(count, 'word').map((text) => live(maybe(0.7) ? link : (own, onclick) => h('span', { class: 'link', style: 'cursor: pointer; color: blue', onclick }, own), text));
  return { links, node: h('p', {}, links.map((each) => [`${prose(1, 5)} `, each, ' '])) };
}

const following = (element) => say('~click on the link $1 | ~click the $1 link | ~follow the link $1 | ~open $1 | ~find and ~click on the link $1 | !~use the link that reads $1', said(element.textContent));

const PANELS = {
  buttons() {
    const captions = distinct(between(2, 6), () => (maybe(0.7) ? from('caption') : value('word')), taken);
    const buttons = captions.map((text) => live(button, text));
    const node = h('div', {}, buttons.map((each) => [each, maybe(0.4) && h('div', {}, maybe(0.7) ? prose(1, 4) : h('input', { type: 'text' }))]));
    return { node, goals: () => some(captions, 1, pick([1, 1, 2])).map((text) => hitting(pressing(text), buttons[captions.indexOf(text)])) };
  },
  links() {
    const { node, links } = paragraph(between(2, 6));
    return { node, goals: () => some(links, 1).map((each) => hitting(following(each), each)) };
  },
  ticks() {
    const groups = maybe(0.15) && some(sites.lexicon.lists.same[0], 3, 6).map((line) => shuffled(line.split(' = ')));
    const choices = groups ? groups.map(([word]) => word) : names(between(2, 8));
    const control = controls.checkboxes(maybe(0.3) && caption(), choices);
    return sent(control.node, () => {
      const chosen = some(choices, 1, Math.min(choices.length, 4));
      if (groups) return [holding(say('~select words similar to $1 | ~tick the synonyms of $1', listed(chosen.map((word) => groups[choices.indexOf(word)][1]))), control, chosen)];
      if (maybe(0.08)) return [holding(say('~select everything except $1 | ~check all but $1', listed(chosen)), control, choices.filter((each) => !chosen.includes(each)))];
      return [holding(say('~select $1 | ~select $1 | ~check $1 | ~tick $1 | ~check the boxes for $1 | !~mark $1', listed(chosen.map(said))), control, chosen)];
    });
  },
  option() {
    const choices = names(between(2, 7));
    const control = maybe() ? controls.radios('', choices) : controls.select(' ', choices, { mustChoose: true, style: 'near' });
    return sent(control.node, () => some(choices, 1).map((text) => holding(say('~select $1 | ~choose $1 | ~select $1 from the list | ~pick the option $1 | !~go for $1', said(text)), control, text)));
  },
  form() {
    const made = times(between(1, sites.look.isNarrow ? 2 : 5), () => valued.any(caption()));
    return sent(made.map(([control]) => control.node), () => some(made, 1, 3).map(([, goal]) => goal()));
  },
  box() {
    if (taken.has('lone box')) return PANELS.buttons();
    taken.add('lone box');
    const boxes = times(pick([1, 1, 2, 3]), () => controls.box(' ', { style: 'placeholder', hints: ['text'] }));
    boxes.forEach((each) => each.input.removeAttribute('placeholder'));
    return sent(boxes.map((each) => each.node), () => {
      const [text, i] = [value(pick(['first', 'jumble', 'word'])), between(0, boxes.length - 1)];
      return [holding(say('~enter $1 into the $2text field | ~type $1 in the $2box | ~write $1 in the $2textbox', quoted(text), boxes[1] ? `${ordinal(i)} ` : ''), boxes[i], text)];
    });
  },
  widgets() {
    if (taken.has('widgets')) return PANELS.buttons();
    taken.add('widgets');
    const makers = { button: () => h('button', {}, value('word')), checkbox: () => h('input', { type: 'checkbox' }), radio: () => h('input', { type: 'radio' }), text: () => h('input', { type: 'text' }), textarea: () => h('textarea') };
    const kinds = some(Object.keys(makers), 2, 5);
    const made = kinds.map((kind) => Object.assign(makers[kind](), { onclick: (event) => commit('kind', event.target, true) }));
    const goal = (i) => deed(say('~click on a $1 $2 | ~click a $1 $2', said(kinds[i]), pick(['widget', 'control', 'element'])), (_, target) => target === made[i], () => click(made[i]));
    return { node: h('div', {}, made.map((each) => h('div', {}, each))), goals: () => [goal(between(0, kinds.length - 1))] };
  },
  twice() {
    if (taken.has('password')) return PANELS.option();
    taken.add('password');
    const boxes = ['password', 'password2'].map((key) => controls.box(pick(sites.lexicon.personal[key][1]), { type: 'password' }));
    return sent(boxes.map((each) => each.node), () => {
      const text = value('password');
      return [{ said: say('~enter the password $1 into both text fields | ~set the password to $1 | ~type the password $1 twice', said(text)), moves: () => boxes.flatMap((each) => each.toward(text)) }];
    });
  },
  login() {
    if (taken.has('password')) return PANELS.links();
    taken.add('password');
    const made = loginForm();
    return { node: made.node, goals: () => [made.newGoal()] };
  },
  sections() {
    const stem = distinct(1, () => pick(['Tab #', 'Section #', 'Part ', 'Step ', 'Page ', 'Group ']), taken)[0];
    const titles = maybe() && stem ? times(between(2, 4), (i) => stem + (i + 1)) : names(between(2, 5), 'thing');
    const inner = titles.map(() => paragraph(between(1, 3)));
    const group = sections(titles, inner.map((each) => each.node));
    group.onOpen = (i) => commit('open', group.headers[i], true);
    const goals = () => {
      const i = between(0, titles.length - 1);
      const [target, noun] = [pick(inner[i].links), group.style === 'tabs' ? 'tab' : 'section'];
      if (maybe(0.25) && group.panels[i].hidden) return [hitting(say('~open the $1 $2 | ~click on $1 | ~switch to $1 | ~expand $1 | !~reveal the $1 $2', named(titles[i]), noun), group.headers[i])];
      group.isNamed = maybe();
      const text = group.isNamed ? say('~open the $2 $3 and $1 | $1 in the $2 $3 | $1 under $2', following(target), named(titles[i]), noun) : say('~look through the $2s and $1 | ~switch between the $2s to $3 | $1', following(target), noun, following(target).replaceAll('~', ''));
      return [hitting(text, target)];
    };
    return { node: group.node, goals };
  },
  message() {
    if (taken.has('message box')) return PANELS.buttons();
    taken.add('message box');
    const captions = distinct(between(0, 2), () => from('caption'), taken);
    const closing = (text, onclick, more) => button(text, () => (onclick(), node.remove()), more);
    const [cross, buttons] = [live((...args) => closing(...args, { icon: wording('close').icon, isSmall: true }), 'Close'), captions.map((text) => live(closing, text))];
    const node = h('div', { ...part('card', 'dialog'), role: sites.look.hasAria && 'dialog' }, cross, h('p', {}, prose(3, 9)), buttons);
    const goal = (i) => (i < 0 ? hitting(say('~close the dialog | ~dismiss the message | ~close the dialog box by clicking the "x" | !~get rid of the pop-up'), cross) : hitting(say('$1 in the dialog | ~click the button in the dialog box labeled $2', pressing(captions[i]), quoted(captions[i])), buttons[i]));
    return { node, goals: () => [goal(between(-1, captions.length - 1))] };
  },
  menu() {
    const [title, captions] = [caption(), names(between(2, 7))];
    const made = menu(button(title), captions.map((text, i) => [text, () => commit('click', made.items[i])]));
    const goal = (i) => hitting(say('~select $2 > $1 | ~choose $1 from the $2 menu | ~open $2 and ~click $1 | !~find $1 inside $2', named(captions[i]), named(title)), made.items[i]);
    return { node: made.node, goals: () => [goal(between(0, captions.length - 1))] };
  },
  list() {
    const [titles, acts] = [names(between(3, 14), pick(['person', 'thing', 'phrase'])), distinct(between(1, 3), () => pick(Object.keys(sites.lexicon.acts)), taken)];
    const [prices, noun] = [distinct(titles.length, () => `${between(2, 990)}`), pick(['item', 'row', 'entry', 'result'])];
    const buttons = titles.map(() => acts.map((key) => live((_, onclick) => standard(key, onclick, { section: 'acts', isSmall: true }))));
    const node = h('div', maybe() ? part('scroller') : {}, titles.map((title, i) => h('div', part('card'), h('b', {}, title), h('span', {}, ` $${prices[i]} `), buttons[i])));
    const goals = () => {
      const [j, way] = [between(0, acts.length - 1), pick(['name', 'name', 'name', 'place', 'most', 'least'])];
      const extreme = prices.indexOf(`${Math[way === 'most' ? 'max' : 'min'](...prices)}`);
      const i = way === 'name' ? between(0, titles.length - 1) : way === 'place' ? between(0, Math.min(titles.length - 1, 9)) : extreme;
      const which = { name: said(titles[i]), place: `the ${i === titles.length - 1 ? 'last' : ordinal(i)} ${noun}`, most: `the ${pick(['most expensive', 'highest priced'])} ${noun}`, least: `the ${pick(['cheapest', 'lowest priced'])} ${noun}` }[way];
      return [hitting(say('~$1 $2 | ~click $3 for $2 | ~find $2 and ~click $3 | !~use $3 on $2', pick(sites.lexicon.acts[acts[j]][2]), which, named(wording(acts[j], 'acts').caption)), buttons[i][j])];
    };
    return { node, goals };
  },
  board() {
    let held = null;
    const titles = names(3, 'word').map(capital);
    const columns = titles.map((title) => h('div', { ...part('column', 'column'), onmouseup: (event) => held && event.currentTarget.append(held) }, h('b', {}, title)));
    const cards = names(between(2, 5), 'thing').map((title) => h('div', { ...part('card', 'card'), style: 'cursor: grab', onmousedown: (event) => (held = event.currentTarget) }, title));
    cards.forEach((card) => pick(columns).append(card));
    const goals = () => {
      const card = pick(cards);
      const column = pick(columns.filter((each) => each !== card.parentElement));
      const text = say('~drag $1 to $2 | ~move the $1 card to the $2 column | ~drop $1 into $2 | !~pull $1 over to $2', said(card.textContent), named(column.firstChild.textContent));
      return [{ said: text, moves: () => (card.parentElement === column ? [] : [{ type: 'DRAG', targets: [card], to: column.firstChild }]) }];
    };
    return { node: h('div', { onmouseup: () => (held = null) }, columns), goals };
  },
};
const SIMPLE = ['buttons', 'buttons', 'links', 'ticks', 'ticks', 'option', 'box', 'form', 'message', 'sections', 'login', 'links', 'option', 'box', 'twice', 'widgets'];

function panels(kinds, count, wanted) {
  taken.add('submit').add('close');
  sites.look.echoes = maybe(0.2);
  const made = times(count, () => PANELS[pick(kinds)]());
  const inRow = !sites.look.isNarrow && maybe(0.3);
  const nodes = made.map(({ node }) => h('div', { style: inRow && 'display: inline-block; vertical-align: top; width: 45%' }, node));
  framed([h('div', {}, nodes)]);
  return () => {
    const chosen = some(made, Math.min(wanted(), count));
    // Buttons of one name can be told apart only if the panels are taken in the page's order.
    return (maybe(0.6) ? made.filter((each) => chosen.includes(each)) : chosen).flatMap((panel) => panel.goals());
  };
}

families.widgets = () => {
  newLook(0.3);
  return panels([...Object.keys(PANELS), 'form', 'form', 'form', 'list'], between(1, 2), () => 1);
};

families.composed = () => {
  newLook(0.6).reorders = 0.55;
  const count = pick([2, 2, 2, 2, 3, 3, 3, 4, 5, 6, 8]);
  return panels(count > 3 ? SIMPLE : [...SIMPLE, ...Object.keys(PANELS)], count, () => (maybe(0.8) ? count : between(2, count)));
};
