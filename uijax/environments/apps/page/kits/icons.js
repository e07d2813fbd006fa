// Lucide's icons. Sets of icons differ in their names, so an icon may go by one of its tags.

import { habit, has } from '../habits.js';

/** @type {Record<string, [string, Record<string, string>][]>} */
let shapes = {};
/** @type {Record<string, string[]>} */
let tags = {};

export async function loadIcons() {
  /** @type {(file: string) => Promise<any>} */
  const read = async (file) => (await fetch(`/node_modules/lucide-static/${file}`)).json();
  [shapes, tags] = await Promise.all([read('icon-nodes.json'), read('tags.json')]);
}

/**
 * The elements of an icon's drawing, each as a tag and its attributes.
 * @param {string} name
 */
export const shapesOf = (name) => shapes[name] ?? shapes.circle;

/** @param {string} name */
export function classOfIcon(name) {
  const others = (tags[name] ?? []).slice(0, 3);
  const own = others.length && has(`tag for ${name}`, 0.3) ? habit(`tag ${name}`, others) : name;
  return (
    habit('icon set', ['lucide lucide-', 'icon icon-', 'fa fa-', 'bi bi-']) +
    own.replaceAll(' ', '-')
  );
}

/** @type {Record<string, string>} The characters that some applications use in their place. */
export const GLYPHS = {
  archive: '🗄',
  'arrow-left': '←',
  'arrow-right': '→',
  bell: '🔔',
  calendar: '📅',
  check: '✓',
  'chevron-down': '▾',
  'chevron-left': '‹',
  'chevron-right': '›',
  'circle-user': '👤',
  copy: '📋',
  'credit-card': '💳',
  download: '⬇',
  ellipsis: '⋯',
  'ellipsis-vertical': '⋮',
  eye: '👁',
  flag: '🚩',
  folder: '📁',
  house: '🏠',
  inbox: '📥',
  lock: '🔒',
  mail: '✉',
  menu: '☰',
  pencil: '✎',
  pin: '📌',
  plus: '+',
  printer: '🖨',
  search: '🔍',
  send: '📤',
  settings: '⚙',
  star: '☆',
  'trash-2': '🗑',
  users: '👥',
  x: '×',
};
