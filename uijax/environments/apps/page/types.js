// What `problems.py` sends to the page, and the widgets that a kit draws.

/**
 * A switch is `on` or `off`, a date is as in `2027-03-06`, and only a `many` is a list.
 * @typedef {string | string[]} Value
 * @typedef {Record<string, Value>} Values
 */

/**
 * A `Group` or a `Control` of `schema.py`. A group has the type `group`, and only `children`.
 * @typedef {object} Part
 * @property {string} id
 * @property {string} type
 * @property {string} caption
 * @property {string} icon
 * @property {Part[]} children
 * @property {string[]} options
 * @property {number} low
 * @property {number} high
 * @property {string} unit
 * @property {string} kind
 * @property {boolean} is_fixed
 * @property {string} help
 */

/**
 * @typedef {{caption: string, effect: string, icon: string, field: string, value: string,
 *   undo: string}} Act
 * @typedef {{name: string, fields: Part, columns: string[], acts: Act[], looks: string,
 *   new: string}} Kind
 */

/**
 * One thing that must hold at the end.
 *
 *   set      The setting or field `place` has `value`.
 *   do       The button or the action `place` has been used once.
 *   create   A new record has `values`.
 *   ask      The value of `place` is the answer.
 *   count    The number of the records that `by` chooses is the answer.
 *   open     The record, or else the page `place`, is shown.
 *   sort     The list is sorted by the column `place`, in the order `value`.
 *   filter   The list shows the records whose column `place` has `value`.
 *   absent   What was asked for is not in the record, the list or the page, or anywhere else.
 *
 * @typedef {object} Want
 * @property {string} type
 * @property {string} kind Empty for a setting.
 * @property {number} record An index into the kind's records, or -1.
 * @property {string} place
 * @property {Value} value
 * @property {Values} values
 * @property {Record<string, string>} typed By a control's id, its value as the instruction has it.
 * @property {string} query Words of the instruction that a search would find the record by.
 * @property {boolean} is_by_title Whether the instruction names the record by its title.
 * @property {{which: string, field: string, value: string} | null} by What chooses the record.
 * @property {[number, number]} clause Where the instruction asks for it.
 */

/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} instruction
 * @property {Part} menu
 * @property {Record<string, Kind>} kinds
 * @property {Values} settings
 * @property {Record<string, Values[]>} records
 * @property {Want[]} wants
 */

/**
 * One part of the screen. A kit has a method for each type, which reads these members:
 *
 *   box      `as` (a role in the layout, such as `toolbar` or `card`) and `children`. It may have
 *            `press`, `drag` or `drop`.
 *   text     `caption`, and `as`: `title`, `heading`, `plain`, `muted`, `badge` or `toast`.
 *   button   `caption`, `icon`, `isIconOnly`, `isOn`, `isDisabled`, `press`, and `as`: `plain`,
 *            `primary`, `danger`, `link`, `nav`, `item`, `tab`, `fold` or `sort`.
 *   menu     A button's members, where `isOn` says that it is open. `children` are its items.
 *   tabs     `heads`, which are buttons, and the `children` of the one that is on.
 *   dialog   `caption`, `children`, the buttons in `heads`, and `press`, which closes it.
 *   field    `caption`, `help`, and one of the next three or a text in `children`.
 *   input    `as` (`text`, `note`, `email`, `phone`, `number`, `date`, `search` or `slider`),
 *            `caption`, `value`, `low`, `high`, `change` for each edit, and `commit` for Enter, a
 *            loss of focus or a slider's release.
 *   toggle   `as` (`switch`, `check` or `radio`), `caption`, `isLabelled`, `isOn` and `press`.
 *   choice   `caption`, `value`, `options` and `change`. A kit that keeps no state of its own can
 *            draw the list while `isOn`, and open and close it with `press`.
 *   table    `heads`, and `children`, which are boxes with a child for each column.
 *
 * @typedef {object} Widget
 * @property {string} type
 * @property {string} [id] The kit puts it in `data-w`, on the control or an element around it.
 * @property {string} [as]
 * @property {string} [caption]
 * @property {string} [help]
 * @property {string} [icon]
 * @property {boolean} [isIconOnly]
 * @property {boolean} [isLabelled] Whether it shows its caption itself.
 * @property {boolean} [isOn]
 * @property {boolean} [isDisabled]
 * @property {string} [value]
 * @property {string[]} [options]
 * @property {number} [low]
 * @property {number} [high]
 * @property {Widget[]} [heads]
 * @property {Widget[]} [children]
 * @property {() => void} [press]
 * @property {(value: string) => void} [change]
 * @property {() => void} [commit]
 * @property {() => void} [drag]
 * @property {() => void} [drop]
 * @property {string} [key] What it is, in the terms of `keys.js`. Widgets may share one.
 * @property {string[]} [leads] The keys of the widgets that a press on it brings up.
 * @property {string} [shows] The key of the value that it shows.
 * @property {string} [option] The option of a choice or a filter that it stands for.
 * @property {boolean} [isDoor] Whether one could press it just to see what is there.
 */

export {};
