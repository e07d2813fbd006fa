// The plain kit with three common plugins: Tabulator, Select2 and flatpickr.

import { habit, has } from '../habits.js';
import { dayIn, followTypedDate, hosted, isoOf, seedRandom } from './adapting.js';
import { globals, Kit, loadBasics, loadFiles } from './kit.js';

/** @import { Widget } from '../types.js' */
/** @import { Start } from './adapting.js' */

/** @type {Start} */
function startSelect2(element, current) {
  const { options = [] } = current();
  const select = globals.jQuery('<select>').appendTo(element);
  select.append(
    new Option(),
    options.map((option) => new Option(option)),
  );
  select.select2({
    placeholder: 'Select…',
    width: '100%',
    minimumResultsForSearch: habit('lists search from', [0, 8, Infinity]),
  });
  select.on('select2:opening', () => seedRandom(current()));
  select.on('select2:select', () => current().change?.(select.val()));
  return {
    update() {
      const { id, value } = current();
      select.attr('id', `field-${id}`);
      if (select.val() !== value) select.val(value).trigger('change.select2');
    },
    stop: () => select.select2('close').select2('destroy').remove(),
  };
}

/** @type {Start} */
function startFlatpickr(element, current) {
  const box = element.appendChild(document.createElement('input'));
  box.dataset.l = 'input';
  const picker = globals.flatpickr(box, {
    allowInput: true,
    animate: false,
    dateFormat: habit('date format', ['Y-m-d', 'Y-m-d', 'F j, Y', 'j F Y']),
    parseDate: dayIn,
    onChange: (/** @type {Date[]} */ [day]) => {
      current().change?.(day ? isoOf(day) : '');
      current().commit?.();
    },
  });
  followTypedDate(box, current, picker.close);
  return {
    update() {
      const { id, value } = current();
      box.id = `field-${id}`;
      if (box !== document.activeElement) picker.setDate(dayIn(value) ?? [], false);
    },
    stop: picker.destroy,
  };
}

/** @type {(widget: Widget) => unknown[]} What decides the room that a widget takes. */
const contentOf = ({ type, key, caption, children = [] }) => [
  key,
  caption,
  type === 'menu' || children.map(contentOf),
];

/** A Tabulator, whose cells the kit draws. The application sorts the rows. */
class Grid {
  isBuilt = false;
  /** What the rows held when Tabulator last measured them. */
  content = '';

  /**
   * @param {Kit} kit
   * @param {HTMLElement} element
   * @param {() => Widget} current
   */
  constructor(kit, element, current) {
    this.kit = kit;
    this.current = current;
    const columns = this.heads.map((head, i) => ({
      field: `column${i}`,
      title: head.caption,
      titleFormatter: () =>
        head.type === 'toggle' ? this.holderOf(this.heads[i]) : new Text(head.caption),
      formatter: (/** @type {any} */ cell) => this.holderOf(this.rowOf(cell).children?.[i]),
      headerSort: head.as === 'sort',
      sorter: () => 0,
      headerClick: () => head.as === 'sort' && this.heads[i].press?.(),
    }));
    this.table = new globals.Tabulator(element.appendChild(document.createElement('div')), {
      columns,
      layout: 'fitDataTable',
      renderVertical: 'basic',
      autoResize: false, // It would watch sizes in real time.
      columnDefaults: { resizable: has('columns resize') },
    });
    this.table.on('rowClick', (/** @type {Event} */ _, /** @type {any} */ row) =>
      this.rowOf(row).press?.(),
    );
    this.table.on('tableBuilt', () => {
      this.isBuilt = true;
      this.update();
    });
  }

  get heads() {
    return this.current().heads ?? [];
  }

  get rows() {
    return this.current().children ?? [];
  }

  /** @param {any} part One of Tabulator's rows or cells. */
  rowOf(part) {
    return this.rows[part.getData().id];
  }

  /**
   * Draws a widget in a new element, or again in the one that has it.
   * @param {Widget | undefined} widget
   * @param {Element} holder
   */
  holderOf(widget, holder = document.createElement('div')) {
    globals.preact.render(widget && this.kit.draw(widget), holder);
    return holder;
  }

  update() {
    if (!this.isBuilt) return;
    const content = JSON.stringify([
      this.heads.map((head) => head.value),
      this.rows.map(contentOf),
    ]);
    if (content !== this.content) this.load();
    this.content = content;
    for (const [i, column] of this.table.getColumns().entries()) {
      const [head, element] = [this.heads[i], column.getElement()];
      if (head.type === 'toggle')
        this.holderOf(head, element.querySelector('.tabulator-col-title > *'));
      else element.dataset.w = head.id;
    }
    for (const row of this.table.getRows()) {
      const { id, press, children = [] } = this.rowOf(row);
      row.getElement().dataset.w = id;
      row.getElement().toggleAttribute('data-pressed', Boolean(press));
      for (const [i, cell] of row.getCells().entries())
        this.holderOf(children[i], cell.getElement().firstElementChild);
    }
  }

  load() {
    this.table.replaceData(this.rows.map((_, id) => ({ id })));
    const sorters = this.heads.flatMap(({ value }, i) =>
      value ? { column: `column${i}`, dir: value === 'ascending' ? 'asc' : 'desc' } : [],
    );
    this.table.setSort(sorters);
  }

  stop() {
    if (this.isBuilt) this.table.destroy();
    else this.table.on('tableBuilt', () => this.table.destroy());
  }
}

class Plugins extends Kit {
  isStyled = true;

  reset() {
    super.reset();
    // Select2 also marks the elements around a list that scroll.
    for (const element of document.querySelectorAll('[data-select2-id]'))
      element.removeAttribute('data-select2-id');
  }

  /** @param {Widget} widget */
  input(widget) {
    return widget.as === 'date' ? hosted(widget, startFlatpickr) : super.input(widget);
  }

  /** @param {Widget} widget */
  choice(widget) {
    return hosted(widget, startSelect2, { style: 'flex: none; width: 16em' });
  }

  /** @param {Widget} widget */
  table(widget) {
    return hosted(widget, (element, current) => new Grid(this, element, current));
  }
}

export async function load() {
  await Promise.all([
    loadBasics(),
    loadFiles(
      '../kits/plugins.css',
      'tabulator-tables/dist/css/tabulator.min.css',
      'tabulator-tables/dist/js/tabulator.min.js',
      'jquery/dist/jquery.min.js',
      'select2/dist/css/select2.min.css',
      'select2/dist/js/select2.min.js',
      'flatpickr/dist/flatpickr.min.css',
      'flatpickr/dist/flatpickr.min.js',
    ),
  ]);
  return new Plugins();
}
