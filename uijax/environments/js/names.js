// @ts-nocheck
// Roles and accessible names, after WAI-ARIA, HTML-AAM and "Accessible Name Computation". Where
// Chromium's accessibility tree departs from those, this follows Chromium.

import { withBrowsersBuiltIns } from './builtins.js';
import { attribute, hiddenBoxOf, isPassword, isTextBox } from './controls.js';
import { isDropDown } from './dropdown.js';
import { beginReading, factsOf } from './facts.js';
import { hooks } from './hooks.js';
import { iconNameOf } from './icons.js';
import { clickTargets } from './input.js';
import { holds, inherited } from './reach.js';
import { above, dom, getComputedStyle, Map, Node, Set, shadowOf } from './runtime.js';
import { shownTextOf } from './shown_text.js';
import { targetOf } from './snapshot.js';

const words = (text) => text.trim().split(/\s+/);
const pairs = (text) => new Map(words(text).map((pair) => pair.split(':')));

const ARIA_ROLES = new Set(
  words(`alert alertdialog application article banner blockquote button caption cell checkbox code
  columnheader combobox complementary contentinfo definition deletion dialog document emphasis feed
  figure form generic grid gridcell group heading image img insertion link list listbox listitem log
  main mark marquee math menu menubar menuitem menuitemcheckbox menuitemradio meter navigation none
  note option paragraph presentation progressbar radio radiogroup region row rowgroup rowheader
  scrollbar search searchbox separator slider spinbutton status strong subscript superscript switch
  tab table tablist tabpanel term textbox time timer toolbar tooltip tree treegrid treeitem`),
);
const TAG_ROLES = pairs(`address:group article:article aside:complementary audio:Audio
  blockquote:blockquote br:LineBreak button:button canvas:Canvas caption:caption code:code
  dd:definition del:deletion details:group dfn:term dialog:dialog dl:DescriptionList dt:term
  em:emphasis fieldset:group figcaption:Figcaption figure:figure form:form h1:heading h2:heading
  h3:heading h4:heading h5:heading h6:heading hr:separator iframe:Iframe img:image ins:insertion
  label:LabelText legend:Legend li:listitem main:main mark:mark menu:list meter:meter
  nav:navigation ol:list optgroup:group option:option output:status p:paragraph
  progress:progressbar search:search strong:strong sub:subscript summary:DisclosureTriangle
  sup:superscript svg:image table:table td:cell textarea:textbox tfoot:rowgroup thead:rowgroup
  time:time tr:row ul:list video:Video`);
const INPUT_ROLES = pairs(`button:button checkbox:checkbox color:ColorWell date:Date
  datetime-local:DateTime file:button image:button month:DateTime number:spinbutton radio:radio
  range:slider reset:button search:searchbox submit:button time:InputTime week:DateTime`);
const NAMED_BY_CONTENT = new Set(
  words(`button cell checkbox columnheader gridcell heading link menuitem menuitemcheckbox
  menuitemradio option radio rowheader switch tab term tooltip treeitem DisclosureTriangle`),
);
// What lies in these is no part of the name of an element around them.
const CLOSED = new Set(
  words(`alert alertdialog application article banner complementary contentinfo dialog document feed
  figure form grid group listbox log main menu menubar navigation radiogroup search table tablist
  tabpanel toolbar tree treegrid Iframe`),
);
const VALUED = /^(textbox|searchbox|combobox|slider|spinbutton|progressbar|meter)$/;
const PRESSED = /^(button|link|tab|option|menuitem\w*|switch|checkbox|radio|DisclosureTriangle)$/;
const GLYPHS = /^[\s\p{Co}]*$/u; // Those of an icon font say nothing.
const MAX_ICON_PARTS = 20;
const UNREAD = /^(script|style|noscript|template|title|desc)$/;
const SECTIONS = 'article, aside, main, nav, section';
const CAPTIONS = { submit: 'Submit', reset: 'Reset', file: 'Choose File' };
const [MAX_NAME, MAX_DEPTH, MAX_CHOICES] = [1000, 100, 1000];

const tidy = (text) => text && text.replace(/[ \t\n\r\f]+/g, ' ').trim();
const given = (element, name) => dom(element).getAttribute(name) ?? '';
const NOT_BLANK = /\S/;
const nonBlank = (text) => (text && NOT_BLANK.test(text) ? text : '');
const hasLabel = (element) => nonBlank(given(element, 'aria-label') + given(element, 'aria-labelledby'));

function roleOf(element) {
  const facts = factsOf(element);
  return (facts.role ??= findRole(facts));
}

function findRole({ element, node, localName }) {
  const said = node.hasAttribute('role') && words(attribute(element, 'role')).find((role) => ARIA_ROLES.has(role));
  if (said === 'none' || said === 'presentation') {
    // What takes the focus, or has a name, keeps its own role.
    if (!(node.tabIndex >= 0 || node.hasAttribute('tabindex') || hasLabel(element))) return 'none';
  } else if (said) {
    return said === 'img' ? 'image' : said;
  }
  switch (localName) {
    case 'a':
    case 'area':
      return node.hasAttribute('href') || node.onclick || clickTargets.has(element) ? 'link' : 'generic';
    case 'input': {
      const role = INPUT_ROLES.get(node.type) ?? 'textbox';
      return node.list && /^(textbox|searchbox|spinbutton)$/.test(role) ? 'combobox' : role;
    }
    case 'select':
      return isDropDown(element) ? 'combobox' : 'listbox';
    case 'img':
      return node.getAttribute('alt') === '' && !hasLabel(element) && !node.title ? 'none' : 'image';
    case 'header':
    case 'footer': {
      if (dom(node.parentElement)?.closest(SECTIONS)) return `section${node.localName}`;
      return node.localName === 'header' ? 'banner' : 'contentinfo';
    }
    case 'section':
      return hasLabel(element) || node.title ? 'region' : 'generic';
    case 'td':
      return node.closest('table')?.matches('[role=grid], [role=treegrid]') ? 'gridcell' : 'cell';
    case 'th': {
      const besideData = [node.previousElementSibling, node.nextElementSibling].some(
        (cell) => cell?.localName === 'td',
      );
      return /^row/.test(node.scope) || (!node.scope && besideData) ? 'rowheader' : 'columnheader';
    }
    default:
      return TAG_ROLES.get(localName) ?? 'generic';
  }
}

// The control being described and its veil, if it is not rendered until the pointer comes.
let concealed, concealer;

function isUnrendered(element) {
  if (!concealer || !holds(concealer, element)) return hasNoDrawing(factsOf(element));
  const { display, visibility } = getComputedStyle(element);
  return !holds(element, concealed) && (display === 'none' || visibility !== getComputedStyle(concealed).visibility);
}

function hasNoDrawing(facts) {
  if (facts.display === 'none' || facts.visibility !== 'visible') return true;
  const isDrawnByList = facts.localName === 'option';
  return facts.display !== 'contents' && !isDrawnByList && !facts.isShown;
}

const isMuted = (element) => attribute(element, 'aria-hidden') === 'true';

/** A text in the letter case in which this style draws it. */
function cased(text, { textTransform }) {
  if (textTransform === 'uppercase') return text.toUpperCase();
  if (textTransform === 'lowercase') return text.toLowerCase();
  if (textTransform !== 'capitalize') return text;
  return text.replace(/\p{L}[\p{L}\p{N}_'’]*|\p{N}\w*/gu, (word) => word[0].toUpperCase() + word.slice(1));
}

/** The text of ::before or ::after. Its alternative, after a slash, comes first. */
function generated(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (!content.includes('"')) return '';
  const { display } = style;
  if (display === 'none') return '';
  const parts = content.match(/url\("(?:[^"\\]|\\.)*"\)|"(?:[^"\\]|\\.)*"|\//g);
  const text = parts
    .slice(parts.lastIndexOf('/') + 1)
    .filter((part) => part[0] === '"')
    .map((part) => part.slice(1, -1).replace(/\\([0-9a-f]{1,6}) ?/g, ' ').replace(/\\(.)/g, '$1'))
    .join('');
  const shown = parts.includes('/') ? text : cased(text, style);
  return display === 'inline' ? shown : ` ${shown} `;
}

/** Gives a function from an element to its role, name and link, good until the page changes. */
hooks.describer = () => {
  const isWithinMuted = inherited((element, above) => above || isMuted(element), false);
  const labels = new Map(); // By root, and then by control. `element.labels` would search each time.
  let seen;

  function labelsOf(control) {
    const root = dom(control).getRootNode();
    if (!labels.has(root)) {
      const found = new Map();
      for (const label of dom(root).querySelectorAll('label')) {
        if (label.control) found.set(label.control, [...(found.get(label.control) ?? []), label]);
      }
      labels.set(root, found);
    }
    return labels.get(root).get(control) ?? [];
  }

  /** `walk` has the `depth` below the named element, and whether `hidden` text and `ids` count. */
  function textOf(element, walk) {
    const { node } = factsOf(element);
    const role = roleOf(element);
    const inner = { depth: walk.depth + 1, hidden: walk.hidden, ids: walk.ids, isSource: false };
    if (walk.ids && node.hasAttribute('aria-labelledby')) {
      const ids = words(given(element, 'aria-labelledby'));
      const sources = ids.flatMap((id) => (id && dom(node.getRootNode()).getElementById?.(id)) || []);
      const referred = sources.map((source) => {
        const hidden = isUnrendered(source) || isWithinMuted(source);
        return textOf(source, { depth: source === element ? 0 : 1, hidden, ids: false, isSource: true });
      });
      if (nonBlank(referred.join(''))) return referred.join(' ');
    }
    seen.add(element);
    if (walk.depth && VALUED.test(role) && nonBlank(valueOf(element))) return valueOf(element);

    const isRead = walk.depth ? walk.isSource || !CLOSED.has(role) : NAMED_BY_CONTENT.has(role);
    return (
      nonBlank(given(element, 'aria-label')) ||
      nonBlank(ownText(element, inner)) ||
      (isRead ? nonBlank(contentOf(element, inner)) : '') ||
      (role === 'none' || (walk.depth && role === 'generic' && !walk.isSource) ? '' : nonBlank(given(element, 'title'))) ||
      (isTextBox(element) ? given(element, 'placeholder') || given(element, 'aria-placeholder') : '') ||
      (walk.depth && /\s/.test(node.textContent) && isRead ? ' ' : '')
    );
  }

  const read = (parts, walk) =>
    parts.filter((part) => part && !seen.has(part)).map((part) => textOf(part, { ...walk, isSource: true }));
  const child = (node, tag, walk) => read([[...node.children].find((each) => dom(each).localName === tag)], walk)[0];

  /** The name that HTML gives this kind of element. */
  function ownText(element, walk) {
    const { node, localName, svg } = factsOf(element);
    if ('labels' in node && localName !== 'form') {
      const text = read(labelsOf(element).filter((label) => !isUnrendered(label)), walk).join(' ');
      if (nonBlank(text)) return text;
    }
    switch (localName) {
      case 'input':
        if (node.type === 'image') return node.alt || given(element, 'value') || node.title || 'Submit';
        if (roleOf(element) !== 'button' && !/^(submit|reset|button)$/.test(node.type)) return '';
        return node.type === 'file' ? CAPTIONS.file : (node.getAttribute('value') ?? CAPTIONS[node.type]);
      case 'img':
      case 'area':
        return roleOf(element) === 'none' ? '' : node.alt;
      case 'option':
      case 'optgroup':
        return node.label;
      case 'fieldset':
        return child(node, 'legend', walk);
      case 'table':
        return child(node, 'caption', walk);
      default:
        return svg ? node.querySelector(':scope > title')?.textContent : '';
    }
  }

  function contentOf(element, walk) {
    const facts = factsOf(element);
    const { node, localName } = facts;
    if (walk.depth > MAX_DEPTH || localName === 'input' || localName === 'textarea' || localName === 'select') return '';
    if (isPassword(element)) return '';
    const assigned = localName === 'slot' && node.assignedNodes?.();
    const children = assigned?.length ? assigned : (shadowOf(element) ?? node).childNodes;
    facts.generated ??= { before: generated(element, '::before'), after: generated(element, '::after') };
    let text = facts.generated.before;
    for (let i = 0, count = children.length; i < count && text.length < 4 * MAX_NAME; i++) {
      const child = children[i];
      if (child.nodeType === Node.TEXT_NODE) {
        text += isUnrendered(element) ? child.data : cased(child.data, facts.style);
        continue;
      }
      if (dom(child).nodeType !== Node.ELEMENT_NODE) continue;
      const inner = factsOf(child);
      if (UNREAD.test(inner.localName)) continue;
      if (!walk.hidden && (isMuted(child) || isUnrendered(child))) continue;
      const part = seen.has(child) ? '' : textOf(child, walk);
      const isInline = inner.display === 'inline' || inner.display === 'contents';
      const isPlainText = isInline && !hasLabel(child) && !/^(br|img|svg)$/.test(inner.localName);
      text += isPlainText ? part : ` ${part} `;
    }
    return text + facts.generated.after;
  }

  function nameOf(element) {
    seen = new Set();
    return tidy(textOf(element, { depth: 0, hidden: false, ids: true, isSource: false })).slice(0, MAX_NAME);
  }

  /** Whether it is a control that shows no text, and so only its icon says what it does. */
  function needsIconName(element, role, isClickable) {
    if (PRESSED.test(role)) return dom(element).localName !== 'input' || role === 'button';
    if (!/^(generic|image|none|listitem|cell|gridcell)$/.test(role) || !isClickable()) return false;
    if (isTextBox(element) || dom(element).getElementsByTagName('*').length > MAX_ICON_PARTS) return false;
    const isLigature = () => dom(element).matches('[class*=material-], mat-icon');
    return !dom(element).querySelector('a, button, input, select') && (GLYPHS.test(shownTextOf(element)) || isLigature());
  }

  // `more` is given on a user's own page.
  return (element, isText, more) => {
    const found = { isHidden: false, role: 'StaticText', name: '', href: '', choices: '' };
    concealed = element;
    concealer = more?.concealer;
    // Libraries hide every icon from screen readers, even one that is itself the control.
    if (more && !isText && isMuted(element) && !isWithinMuted(above(element)) && !isUnrendered(element)) {
      const isAlone = !dom(above(element)).closest('a[href], button, label');
      const name = isAlone && needsIconName(element, 'generic', more.isClickable) && iconNameOf(element);
      if (name) return { ...found, role: 'generic', name };
    }
    if (isWithinMuted(element) || isUnrendered(element)) return { ...found, isHidden: true, role: 'none' };
    if (isText) return found;
    const { node, localName } = factsOf(element);
    if (localName === 'label' && hiddenBoxOf(element) === 'unlisted') {
      // The label is all that there is of its box.
      return { ...found, role: roleOf(element.control), name: nameOf(element.control) };
    }
    found.role = roleOf(element);
    if (found.role !== 'none') found.name = nameOf(element);
    if (more && GLYPHS.test(found.name) && needsIconName(element, found.role, more.isClickable)) {
      found.name = iconNameOf(element) || found.name;
    }
    if ((localName === 'a' || localName === 'area') && node.hasAttribute('href')) found.href = node.href.baseVal ?? node.href;
    if (isDropDown(element)) {
      const shown = [...node.options].filter((option) => !option.hidden).slice(0, MAX_CHOICES);
      found.choices = shown.map((option) => tidy(option.label).slice(0, MAX_NAME)).join('\n');
    }
    return found;
  };
};

/** These elements' names by the standard alone, which takes none from an icon. */
export const standardNames = withBrowsersBuiltIns((refs) => {
  beginReading(false);
  const describe = hooks.describer();
  return refs.map((ref) => describe(targetOf(ref), false).name);
});

/** What a control inside a label adds to that label's text. */
function valueOf(element) {
  const node = dom(element);
  if (isPassword(element)) return '';
  if (node.localName === 'select') return node.selectedOptions[0]?.label ?? '';
  const said = given(element, 'aria-valuetext') || given(element, 'aria-valuenow');
  return said || `${node.value ?? node.innerText ?? ''}`;
}
