// @ts-nocheck
// A site's look: its style sheet and its habits of markup. Two kits are kept for the test sites.

import { options } from '../options.js';
import { resetters } from '../runtime.js';
import { between, h, maybe, pick, sites } from './chance.js';
import { newClutter } from './clutter.js';
import { means } from './meanings.js';
import { capital, jumble, value } from './values.js';

// The class of each part, where the kit has one, and the habits that it fixes.
const KITS = {
  bare: { isBare: true, parts: {} },
  table: { isBare: true, parts: { button: 'button', input: 'textfield' }, labels: 'cell', ids: 'meaningful' },
  strap: { parts: { button: 'btn btn-secondary', primary: 'btn btn-primary', input: 'form-control', field: 'mb-3', icon: 'bi bi-', nav: 'nav-link', menu: 'dropdown-menu', item: 'dropdown-item', dialog: 'modal-content', tab: 'nav-link', select: 'form-select' } },
  utility: { parts: { button: 'px-3 py-2 rounded border', primary: 'px-3 py-2 rounded bg-blue-600 text-white', input: 'w-full border rounded', field: 'flex flex-col', icon: 'h-4 w-4 lucide-', nav: 'text-sm hover:underline' }, ids: 'none' },
  hashed: { isHashed: true, parts: {}, ids: 'meaningless' },
  material: { parts: { button: 'mat-button', primary: 'mat-raised-button mat-primary', input: 'mat-input-element', field: 'mat-form-field', icon: 'material-icons ', item: 'mat-menu-item', tab: 'mat-tab-label', select: 'mat-select' }, selects: 'aria' },
  blocks: { parts: { button: 'button', primary: 'button button--primary', input: 'field__input', field: 'field', icon: 'icon icon--', nav: 'menu__link', item: 'dropdown__item', dialog: 'modal__window', tab: 'tabs__tab' } },
  widgets: { parts: { button: 'ui-button', primary: 'ui-button ui-priority-primary', input: 'ui-widget-content', icon: 'fa fa-', item: 'ui-menu-item', dialog: 'ui-dialog', tab: 'ui-tabs-anchor' } },
  panel: { parts: { button: 'action', primary: 'default submit', input: 'vTextField', field: 'form-row', icon: 'glyphicon glyphicon-' }, ids: 'meaningful' },
  ant: { parts: { button: 'ant-btn', primary: 'ant-btn ant-btn-primary', input: 'ant-input', field: 'ant-form-item', icon: 'anticon anticon-', item: 'ant-dropdown-menu-item', select: 'ant-select-selector', tab: 'ant-tabs-tab' }, selects: 'plain' },
  semantic: { parts: { button: 'ui basic button', primary: 'ui positive button', input: 'prompt', field: 'inline field', icon: 'icon ', item: 'item', tab: 'item', select: 'ui selection dropdown' } },
};
const KIT_NAMES = ['bare', 'bare', 'table', 'strap', 'utility', 'hashed', 'material', 'blocks', 'widgets', 'panel', '!ant', '!semantic'];

/** Chooses the look of a new site. `plain` is the chance that it has no styles. */
export const newLook = (plain = 0) => {
  const isNarrow = options.screen[0] < 300;
  const kit = KITS[maybe(plain) ? 'bare' : pick(KIT_NAMES)];
  const look = (sites.look = {
    labels: pick(['for', 'for', 'for', 'wrap', 'near', 'near', 'placeholder', 'aria', 'labelledby', 'cell', 'after', '!terms']),
    ids: pick(['meaningful', 'meaningful', 'meaningless', 'none']),
    buttons: pick(['button', 'button', 'button', 'input', 'link', 'div', 'role']),
    icons: pick(['none', 'none', 'beside', 'labelled', 'labelled', 'titled', 'classed', 'glyph']),
    selects: pick(['native', 'native', 'native', 'aria', 'plain']),
    ticks: pick(['native', 'native', 'native', 'hidden', 'aria']),
    hasAria: maybe(0.65),
    colon: pick(['', '', '', ':', ' *']),
    wrappers: between(0, 2),
    language: -1,
    ...kit,
    isNarrow,
    classes: {},
  });
  look.dress = newClutter(look.isBare && maybe(0.7));
  const [size, gap, hue] = [isNarrow ? 10 : between(12, 17), isNarrow ? 2 : between(3, 12), between(0, 359)];
  const isDark = !look.isBare && maybe(0.15);
  const tint = (saturation, lightness, own = hue) => `hsl(${own} ${saturation}% ${isDark ? 100 - lightness : lightness}%)`;
  const inks = maybe(0.7) ? `body, [data-p=input] { color: ${tint(between(0, 20), between(5, 45))}; } a { color: ${tint(between(20, 90), between(25, 50), between(0, 359))}; }` : '';
  const bar = maybe(0.4) ? `${pick(['header', 'aside', 'th'])} { background: ${tint(40, 30)}; &, & a:not([data-p=menu] a) { color: ${tint(between(0, 90), 92)}; } }` : '';
  const styled = `
    :root { color-scheme: ${isDark ? 'dark' : 'light'}; } ${inks}
    body { margin: 0; font: ${size}px ${pick(['sans-serif', 'serif', 'monospace'])}; }
    main { padding: ${gap}px; flex: 1; min-width: 0; } form { max-width: ${between(320, 900)}px; }
    [data-p=button], [data-p=primary] { display: inline-block; padding: ${gap / 2}px ${gap}px; margin: 2px; border: 1px solid #999; font: inherit; }
    [data-p=primary] { background: hsl(${hue} 70% 40%); color: white; }
    [data-p=field] { margin: ${gap}px 0; ${maybe(0.3) && !isNarrow ? 'display: inline-block; width: 48%; vertical-align: top;' : ''} }
    ${maybe(0.6) ? '[data-p=caption] { display: block; }' : `[data-p=caption] { display: inline-block; min-width: ${between(4, 11)}em; }`}
    [data-p=input] { padding: ${gap / 2}px; font: inherit; width: ${between(45, 85)}%; }
    header { background: ${tint(30, 90)}; padding: ${gap}px; display: flex; flex-wrap: wrap; gap: ${gap}px; align-items: center; }
    nav ul { list-style: none; margin: 0; padding: 0 0 0 ${gap}px; } header nav > ul { display: flex; flex-wrap: wrap; gap: ${gap}px; }
    [data-p=beside] { display: ${isNarrow ? 'block' : 'flex'}; } aside { padding: ${gap}px; line-height: 1.8; }
    td, th { padding: ${gap / 2}px; text-align: left; } [data-p=card] { border: 1px solid #ccc; margin: ${gap}px 0; padding: ${gap}px; }
    ${bar}`;
  document.getElementById('kit').textContent = `
    ${look.isBare ? `body { margin: ${gap}px; ${isNarrow ? 'font: 10px sans-serif;' : ''} }` : styled}
    ${isNarrow ? 'input, select, textarea, button { max-width: 120px; font-size: 10px; }' : ''}
    body { padding-bottom: 110px; } [hidden] { display: none !important; }
    a, [data-p=button], [data-p=primary], [data-p=item], [data-p=tab], [data-p=select] { cursor: ${maybe(0.8) ? 'pointer' : 'default'}; }
    [data-p=icon] { display: inline-block; min-width: 12px; height: 12px; background: #777; }
    [data-p=anchor] { position: relative; display: inline-block; }
    [data-p=menu] { position: absolute; left: 0; top: 100%; z-index: 5; background: Canvas; color: CanvasText; border: 1px solid; margin: 0; padding: 2px; list-style: none; min-width: 80px; max-height: ${between(110, 400)}px; overflow: auto; white-space: nowrap; }
    [data-p=popover] { position: absolute; left: 0; top: 100%; z-index: 4; background: Canvas; color: CanvasText; border: 1px solid; padding: ${gap}px; width: ${isNarrow ? 130 : 270}px; }
    [data-p=select] { display: inline-block; min-width: 70px; min-height: 1.1em; border: 1px solid #888; padding: 2px; }
    [data-p=tab] { display: inline-block; padding: 2px ${gap + 2}px; } .active, .selected { background: ${tint(60, 80)}; }
    [data-p=backdrop] { position: fixed; inset: 0; z-index: 9; background: #0006; overflow: auto; }
    [data-p=dialog] { background: Canvas; color: CanvasText; margin: ${isNarrow ? 8 : between(20, 120)}px auto; width: min(85%, ${between(300, 640)}px); padding: ${gap}px; }
    [data-p=banner] { position: fixed; left: 0; right: 0; bottom: 0; z-index: 7; background: ${tint(0, 93)}; max-height: 60px; overflow: auto; }
    [data-p=tick] { display: inline-block; width: 14px; height: 14px; border: 1px solid; cursor: pointer; }
    [data-p=column] { display: inline-block; vertical-align: top; width: 30%; min-height: 90px; border: 1px solid #aaa; user-select: none; }
    [data-p=scroller] { max-height: ${between(50, 140)}px; overflow: auto; border: 1px solid #aaa; }
    [data-p=error] { color: #c00; }`;
  return look;
};

/** The attributes of a part. No observation has `data-p`, which only the style sheet reads. */
function part(name, more = '') {
  const { parts, isHashed, classes } = sites.look;
  const own = isHashed ? (classes[name] ??= `css-${jumble(6, 6)}`) : (parts[name] ?? '');
  return { 'data-p': name, class: `${own} ${isHashed ? '' : more}`.trim() };
}

let serial = 0;
resetters.push(() => (serial = 0));

/** An id that is unique on the page. Where ids are optional, the site may give none. */
function idFor(meaning, isNeeded = false) {
  const { ids } = sites.look;
  if (ids === 'none' && !isNeeded) return '';
  const base = ids === 'meaningful' ? pick(['', '', 'id_', 'input-']) + meaning.replace(/\W+/g, '_') : pick([':r', 'field', 'ctl00_', 'el-']);
  return `${base}${ids === 'meaningful' ? '-' : ''}${++serial}`;
}

function wrapped(node) {
  for (let i = 0; i < sites.look.wrappers; i++) node = h('div', {}, node);
  return node;
}

/** A button with this caption. `icon` is a line of the lexicon, and `isSmall` lets it stand alone. */
function button(caption, onclick, { icon, isSmall, isPrimary, isSubmit, kind = sites.look.buttons } = {}) {
  const { icons, parts, ids } = sites.look;
  const shown = icon && icons !== 'none' && (isSmall || icons === 'beside');
  const isAlone = shown && icons !== 'beside';
  const glyph = isAlone && icons === 'glyph' && icon.glyph;
  const picture = shown && !glyph && h(icon.tag, { 'data-p': 'icon', class: `${parts.icon ?? 'icon-'}${icon.name}` });
  const attributes = {
    ...part(isPrimary ? 'primary' : 'button'),
    id: ids === 'meaningful' && isPrimary && idFor(pick(['submit', 'btn', caption.toLowerCase()])),
    'aria-label': isAlone && icons === 'labelled' && caption,
    title: isAlone && icons === 'titled' && caption,
    onclick: (event) => {
      event.preventDefault();
      event.stopPropagation();
      onclick?.(event);
    },
  };
  const [type, inside] = [isSubmit ? 'submit' : 'button', [picture, glyph, !isAlone && (kind === 'div' || !picture ? caption : h('span', {}, caption))]];
  const meant = (made) => means(made, { kind: 'button', caption });
  if (kind === 'input' && !shown) return meant(h('input', { ...attributes, type, value: caption }));
  if (kind === 'link') return meant(h('a', { ...attributes, href: '#' }, inside));
  if (kind === 'div' || kind === 'role') return meant(h('span', { ...attributes, role: kind === 'role' && 'button' }, inside, ' '));
  return meant(h('button', { ...attributes, type }, inside));
}

/** The site's own way to show one of the lexicon's buttons or acts. It keeps to that way. */
function wording(key, section = 'buttons') {
  return (sites.look.classes[`${section} ${key}`] ??= (() => {
    const [names, captions, third = [], foreign = []] = sites.lexicon[section][key];
    const icon = { name: pick(names), tag: pick(['i', 'span']), glyph: section === 'buttons' && pick(third) };
    return { caption: foreign[sites.look.language] ?? pick(captions), icon };
  })());
}

function standard(key, onclick, more = {}) {
  const { caption, icon } = wording(key, more.section);
  return means(button(more.noun ? `${caption} ${more.noun}` : caption, onclick, { icon, ...more }), { key, isAct: more.section === 'acts' });
}

const link = (caption, onclick, attributes = {}) =>
  means(h('a', { href: sites.look.ids === 'meaningless' ? '#' : `/${caption.toLowerCase().replace(/\W+/g, '-')}`, ...attributes, onclick: (event) => (event.preventDefault(), onclick?.(event)) }, caption), { kind: 'link', caption });

const heading = (text, level = between(1, 4)) => h(maybe(0.85) ? `h${level}` : 'div', {}, capital(text));

/** A caption, at times with more words than an instruction would use for it. */
const adorned = (text, share = 0.12) =>
  maybe(share) ? pick([`${text} (${between(1, 99)})`, `${text} ${between(2, 30)}`, `All ${text}`, `My ${text}`, `${pick([...'•›+★'])} ${text}`, text.toUpperCase(), `${text}…`, `${text} ${value('word')}`]) : text;

export { part, idFor, wrapped, button, wording, standard, link, heading, adorned };
