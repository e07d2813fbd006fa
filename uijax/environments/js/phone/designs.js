// @ts-nocheck
// Seeded chance, and the look of each app. Every value of `drift` draws all the looks anew.

import { phone } from './device.js';

export const seededRandom = (text) => {
  let state = 0;
  for (const character of text) state = Math.imul(state ^ character.codePointAt(0), 0x01000193) + 1;
  const next = () => {
    let mixed = (state = (state + 0x9e3779b9) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return {
    below,
    chance: (share) => next() < share,
    pick: (choices) => choices[below(choices.length)],
    shuffled: (items) =>
      items.map((item) => [next(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item),
  };
};

/** An app's design. A choice depends only on the drift, the app and the choice's name. */
export const designOf = (app) => {
  const random = (choice) => seededRandom(`${phone.state.drift} ${app} ${choice}`);
  const hue = random('hue').below(360);
  return {
    colour: `hsl(${hue} 60% 38%)`,
    pale: `hsl(${hue} 55% 92%)`,
    pick: (choice, choices) => random(choice).pick(choices),
    order: (choice, items) => random(choice).shuffled(items),
    /** A resource id, as one team or another would name it. */
    id(...names) {
      const name = random(`id ${names[0]}`).pick(names);
      return random('ids').pick([name, `${name}_view`, `m_${name}`, `ui_${name}`]);
    },
  };
};
