// Reads a number as people write it, such as `$75,000`, `60%` or `10 years`.

import { refuse } from './aiming.js';
import { shownText } from './controls.js';
import { dom } from './runtime.js';

/** @typedef {{number: number, unit: string}} Amount */

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|JPY|CHF|CAD|AUD|INR`;
const DIGITS = String.raw`\d(?:[\d,.' ]*\d)?|\.\d+`;
const UNIT = String.raw`[\p{L}\p{Sc}%°/][\p{L}\p{Sc}%°/²³. ]*`;
const AMOUNT = new RegExp(`^([-+]?) ?(${CURRENCY})? ?(-?)(${DIGITS}) ?(${UNIT})?$`, 'u');
const WITH_POINT = /^(\d*|[1-9]\d{0,2}([,' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?$/;
const WITH_COMMA = /^([1-9]\d{0,2}([. ])\d{3}(\2\d{3})*,\d+|[1-9]\d{0,2}(\.\d{3}){2,})$/;
/** @type {[RegExp, number][]} */
const POWERS = [
  [/^(k|[Tt]housand)\b/, 3],
  [/^million\b/i, 6],
  [/^(billion|bn)\b/i, 9],
];
/** @type {[RegExp, number][]} After a currency these cannot be kelvins, metres or bytes. */
const POWERS_OF_MONEY = [...POWERS, [/^K\b/, 3], [/^(m|mn|mm|mil)\b/i, 6], [/^b\b/i, 9]];
const UNCLEAR_UNIT =
  /^(k|m|b|e|mn|mil|hundred|dozen|grand|lakh|crore|trillion|thousand|million|billion|and|or|to|am|pm)s?\b/i;
// The units of each kind, by their usual name and with their other spellings.
const KINDS = [
  'year yr|month mo|week wk|day|hour hr h|minute min|second sec|millisecond ms',
  'kilometre kilometer km|metre meter|centimetre centimeter cm|millimetre millimeter mm|mile mi|foot feet ft|inch inche',
  'kilogram kg kilo|gram g|pound lb|ounce oz',
  'kilobyte kb|megabyte mb|gigabyte gb|terabyte tb',
].map((kind) => kind.split('|').map((unit) => unit.split(' ')));
const IN_THOUSANDS =
  /\bin (thousands|millions)\b|\((thousands|millions|\p{Sc}?['’]?000s?|\p{Sc}[km])\)/iu;
const MAX_CAPTION = 120; // Characters around a control that still count as its caption.

/**
 * The number that a text gives and its unit, or nothing if it gives none or could give several.
 * @param {string} text
 * @returns {Amount | undefined}
 */
export function amountOf(text) {
  const spaced = text.replace(/\s+/g, ' ').replace(/\u2212/g, '-');
  const found = AMOUNT.exec(spaced.trim());
  if (!found) return undefined;
  const [, sign, currency = '', laterSign, digits, suffix = ''] = found;
  let plain;
  if (WITH_POINT.test(digits)) plain = digits.replace(/[,' ]/g, '');
  else if (WITH_COMMA.test(digits)) plain = digits.replace(/[. ]/g, '').replace(',', '.');
  else return undefined;

  const [word, power] = (currency ? POWERS_OF_MONEY : POWERS).find(([w]) => w.test(suffix)) ?? [];
  const unit = (word ? suffix.replace(word, '') : suffix).trim();
  // In much of the world, €75.000 is seventy-five thousand.
  const isMoney = currency !== '' || new RegExp(`^(${CURRENCY})`, 'u').test(unit);
  if (isMoney && !word && /^[1-9]\d{0,2}\.\d{3}$/.test(digits)) return undefined;
  if (UNCLEAR_UNIT.test(unit)) return undefined;
  const number = Number(`${sign === '-' || laterSign ? '-' : ''}${plain}e${power ?? 0}`);
  return { number, unit: /^per ?cent/i.test(unit) ? '%' : unit || currency };
}

/**
 * The usual names of the units of one kind that a text mentions.
 * @param {string} text
 * @param {string[][]} kind
 */
function unitsIn(text, kind) {
  /** @type {string[]} */
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isSaid = (/** @type {string} */ name) => words.includes(name) || words.includes(`${name}s`);
  return kind.filter((names) => names.some(isSaid)).map((names) => names[0]);
}

/**
 * The unit that a text speaks of in place of this one, such as months in place of years.
 * @param {string} unit
 * @param {string} text
 */
export function otherUnit(unit, text) {
  for (const kind of KINDS) {
    const [[own], said] = [unitsIn(unit, kind), unitsIn(text, kind)];
    if (own && !said.includes(own)) return said[0];
  }
  return undefined;
}

/**
 * The words that may say which unit a control is in.
 * @param {HTMLElement} control
 */
function captionOf(control) {
  const node = dom(control);
  const root = dom(node.getRootNode());
  /** @type {string[]} */
  const ids = (node.getAttribute('aria-labelledby') ?? '').split(/\s+/);
  const labels = [...(node.labels ?? []), ...ids.flatMap((id) => root.getElementById(id) ?? [])];
  const parent = dom(node.parentElement);
  const isAlone = parent?.querySelectorAll('input, select, [role=slider]').length === 1;
  const beside = isAlone ? shownText(node.parentElement) : '';
  const texts = [
    ...labels.map((label) => shownText(label)),
    ...['aria-label', 'aria-valuetext', 'placeholder'].map((name) => node.getAttribute(name)),
    beside.length <= MAX_CAPTION ? beside : '',
  ];
  // Neither a limit nor a rate names the unit, as in "Min. hours per week".
  return texts.join(' ').replace(/\bmin\b\.?(?=:? ?[\p{L}\d])|(\bper |\ba |\/)\p{L}+/giu, ' ');
}

/**
 * The number that a text means to a control, or nothing if it is not clear.
 * It refuses a number in another unit than the control's.
 * @param {number} ref
 * @param {HTMLElement} control
 * @param {string} text
 * @param {number} max The control's largest value.
 */
export function numberFor(ref, control, text, max) {
  const amount = amountOf(text);
  if (!amount?.unit) return amount?.number;
  const caption = captionOf(control);
  const other = otherUnit(amount.unit, caption);
  if (other) refuse(`Element ${ref} counts by the ${other}. Give the number in that unit.`);
  const scale = amount.unit !== '%' && IN_THOUSANDS.exec(caption)?.[0];
  if (scale) refuse(`Element ${ref} says "${scale}". Give the bare number that it should hold.`);
  if (amount.unit !== '%' || max > 1) return amount.number;
  // It holds a share, unless it holds a percentage that is at most one.
  if (amount.number > 1 || amount.number === 0) return Number(`${amount.number}e-2`);
  return refuse(`Element ${ref} goes up to ${max}. Give the bare number that it should hold.`);
}
