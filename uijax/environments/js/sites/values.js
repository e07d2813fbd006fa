// @ts-nocheck
// Names, values and filler text.

import { between, maybe, pick, sites, times } from './chance.js';

const from = (list) => pick(sites.lexicon.lists[list][0]);
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const digits = (count) => times(count, (i) => between(i ? 0 : 1, 9)).join('');
const two = (number) => `${number}`.padStart(2, '0');
const ascii = (text) => text.normalize('NFKD').replace(/[^A-Za-z]/g, '').toLowerCase();
const LETTERS = [...'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789'];
const jumble = (low, high) => times(between(low, high), () => pick(LETTERS)).join('');
const madeUp = () =>
  times(between(2, 3), () => pick([...'bcdfglmnprstv']) + pick([...'aeiou'])).join('') + pick(['', 's', 'm', 'r']);
const word = () => (maybe(0.12) ? madeUp() : from('noun'));
const prose = (low, high) =>
  capital(times(between(low, high), () => (maybe(0.4) ? from('filler') : maybe(0.3) ? from('adjective') : word())).join(' '));

const KINDS = {
  word,
  jumble: () => jumble(2, 7),
  first: () => from('given'),
  middle: () => from('given'),
  last: () => (maybe(0.1) ? capital(madeUp()) : from('family')),
  person: () => `${from('given')} ${KINDS.last()}`,
  thing: () => (maybe(0.7) ? `${capital(from('adjective'))} ${pick([capital, String])(word())}` : capital(word())),
  phrase: () => (maybe() ? `${from('deed')} ${pick(['the ', '', `${from('adjective')} `])}${word()}` : `${KINDS.thing()} ${word()}`),
  sentence: () => prose(2, 7) + pick(['', '', '.', '!']),
  company: () => `${capital(word())} ${from('firm')}`,
  code: () => pick([`#${digits(4)}`, `${jumble(3, 3).toUpperCase()}-${digits(between(2, 4))}`, digits(5)]),
  slug: () => `${from('adjective')}${pick(['-', '_'])}${word()}`,
  file: () => `${word()}${pick(['', `-${digits(2)}`, '_final'])}.${pick(['pdf', 'txt', 'csv', 'png', 'docx'])}`,
  username: () => ascii(from('given')) + pick(['', '', digits(2), `_${ascii(from('family'))}`, `.${word()}`]),
  email: () => `${KINDS.username()}@${from('domain')}`,
  password: () =>
    pick([jumble(3, 12), word() + digits(3), `${capital(word())}${pick([...'-_#@$%&*'])}${digits(2)}${jumble(0, 3)}`, `${word()}-${word()}-${digits(1)}`]) +
    (maybe(0.15) ? pick([...'!#$*']) : ''),
  phone: () => pick([`555-01${digits(2)}`, digits(10), `(${digits(3)}) 555-01${digits(2)}`, `+1 ${digits(3)} 555 01${digits(2)}`, `${digits(3)}-555-01${digits(2)}`]),
  street: () => `${digits(between(1, 4))} ${capital(word())} ${from('road')}`,
  street2: () => `${pick(['Apt', 'Suite', 'Unit', 'Flat'])} ${digits(between(1, 3))}${pick(['', 'B'])}`,
  city: () => from('city'),
  zip: () => (maybe(0.8) ? digits(5) : `${jumble(3, 3)} ${jumble(3, 3)}`.toUpperCase()),
  card: () => times(4, () => digits(4)).join(pick(['', ' '])),
  expiry: () => `${two(between(1, 12))}/${pick(['', '20'])}${between(27, 35)}`,
  cvc: () => digits(3),
  website: () => `${pick(['https://', 'www.', ''])}${word()}.example`,
  promo: () => (word() + digits(2)).toUpperCase(),
  money: () => pick([digits(between(2, 4)), `${digits(2)}.${pick(['99', '50', '00'])}`]),
  count: () => `${between(1, pick([9, 60, 500]))}`,
  date: () => {
    const [year, month, day] = [between(1970, 2030), two(between(1, 12)), two(between(1, 28))];
    return maybe() ? `${year}-${month}-${day}` : `${month}/${day}/${year}`;
  },
  spokenDate: () => spokenDate(between(1990, 2030), between(1, 12), between(1, 28)),
  time: () => (maybe() ? `${two(between(0, 23))}:${two(5 * between(0, 11))}` : `${between(1, 12)}:${two(between(0, 59))} ${pick(['AM', 'PM'])}`),
};
const ALIASES = { name: 'person', holder: 'person', job: 'thing', notes: 'sentence', birthday: 'date', captcha: 'cvc' };

export const spokenDate = (year, month, day) => {
  const name = sites.lexicon.lists.month[0][month - 1].slice(0, pick([3, 9, 9]));
  const nth = day + (['st', 'nd', 'rd'][(day % 20) - 1] ?? 'th');
  return pick([`${name} ${day}, ${year}`, `${name} ${day}, ${year}`, `${name} ${nth}, ${year}`, `${day} ${name} ${year}`, `${name} ${day} ${year}`]);
};

export const value = (kind) => KINDS[ALIASES[kind] ?? kind]();
/** A value of this kind, or of some kind if there is no such. */
export const sample = (kind) => (KINDS[ALIASES[kind] ?? kind] ?? pick([word, KINDS.thing, KINDS.count]))();
export { from, capital, two, jumble, madeUp, prose };
