// The places where one module calls another that only some tabs load. The optional module sets its
// hook as it loads, and the caller does without one that is not set.

/**
 * @typedef {object} Description
 * @property {boolean} isHidden Whether assistive technology ignores the element.
 * @property {string} role
 * @property {string} name
 * @property {string} href
 * @property {string} choices The labels of a drop-down list's options, one on each line.
 */

/**
 * @typedef {object} Hooks
 * @property {(doc: Document) => void} [noteComplete]
 *   network.js hears from runtime.js of each new document.
 * @property {(rows: unknown[][], veils?: object) => void} [annotate]
 *   annotate.js adds the elements' states to the rows of snapshot.js.
 * @property {() => (element: Element, isText: boolean, more?: object) => Description} [describer]
 *   names.js gives roles and names to annotate.js. The option `accessibility` needs it.
 * @property {() => {veils: object, keepsPlace: (element: Element) => boolean} | null} [additions]
 *   annotate.js tells snapshot.js what else to list on a `WebTask`'s page.
 * @property {() => Map<Element, Element>} [drawnEditors]
 *   drawn_editors.js tells annotate.js which elements stand for a box that is not listed.
 * @property {() => boolean} [forgetChanged]
 *   forgetting.js drops the facts that may have changed, and tells snapshot.js if the others hold.
 * @property {() => boolean} [isOver]
 *   miniwob.js tells input.js that the episode has ended, so the rest of an action is skipped.
 * @property {(task: string) => void} [startOracle]
 *   oracle.js hears from miniwob.js that the page is about to make its problem.
 * @property {(mouse: {pointer?: number[] | null, down?: boolean}) => object | undefined} [advise]
 *   oracle.js gives miniwob.js the scripted oracle's next move.
 * @property {() => void} [onLeave]
 *   shared_renderer.js, in the tab that opened this one, hears from miniwob.js that the page left.
 */

/** @type {Hooks} */
export const hooks = {};
