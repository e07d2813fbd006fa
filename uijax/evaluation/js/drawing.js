// Draws a step's screen as SVG: its screenshot or its sketch, and the marks of its action.

/** @typedef {[number, number, number, number]} Box Left, top, width and height. */
/** @typedef {[...Box, string, string, string, string]} Shape With its text, fill, ink and kind. */
/**
 * @typedef {object} Frame
 * @property {number} [image] An index into the images.
 * @property {number[]} [sketch] Indices into the shapes.
 * @property {Box} [box] The target's.
 * @property {[number, number][]} [points]
 * @property {{where: string, area: Box, sketch: number[]}} [away] For a target that is out of view.
 */

const [RED, GREY, BLUE] = ['#e11d48', '#9aa3b2', '#1967d2'];
const MARK = {
  class: 'mark',
  stroke: RED,
  'stroke-width': 2.5,
  'vector-effect': 'non-scaling-stroke',
  fill: RED,
  'fill-opacity': 0.15,
};
export const LARGE_PX = 400; // A wider screen is a desktop's.

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function draw(parent, tag, attributes, text = '') {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
  shape.textContent = text;
  return parent.appendChild(shape);
}

/**
 * @param {Element} parent
 * @param {Shape} shape
 * @param {number} fontSize
 */
function sketch(parent, shape, fontSize) {
  const [x, y, width, height, text, fill, , kind] = shape;
  const [form, isOn] = kind.split(' ');
  const stroke = form && form !== 'round' ? GREY : 'none';
  const [rx, ry] = form === 'round' || form === 'dot' ? [width / 2, height / 2] : [0, 0];
  const look = { fill: fill || 'none', stroke, 'stroke-width': 0.7 };
  draw(parent, 'rect', { x, y, width, height, rx, ry, ...look });
  if (isOn) tick(parent, [x, y, width, height], form);
  if (text) write(parent, shape, Math.min(fontSize, height * 0.85), form ? 2 : 0);
}

/**
 * @param {Element} parent
 * @param {Box} box
 * @param {string} form
 */
function tick(parent, [x, y, width, height], form) {
  const side = Math.min(width, height, 14);
  if (form === 'dot') {
    const middle = { cx: x + width / 2, cy: y + height / 2 };
    draw(parent, 'circle', { class: 'ticked', ...middle, r: side / 3.5, fill: BLUE });
    return;
  }
  const left = form === 'box' ? x + width - side : x + (width - side) / 2;
  const top = y + (height - side) / 2;
  /** @type {(across: number, down: number) => string} */
  const at = (across, down) => `${left + across * side},${top + down * side}`;
  const points = `${at(0.2, 0.55)} ${at(0.42, 0.78)} ${at(0.82, 0.25)}`;
  const look = { fill: 'none', stroke: BLUE, 'stroke-width': side / 6 };
  draw(parent, 'polyline', { class: 'ticked', points, ...look });
}

/**
 * @param {Element} parent
 * @param {Shape} shape
 * @param {number} size
 * @param {number} margin
 */
function write(parent, [x, y, width, height, text, , ink], size, margin) {
  const inside = draw(parent, 'svg', { x, y, width: Math.max(width, 1), height }); // It clips.
  const perLine = Math.max(Math.round(width / (0.5 * size)), 4);
  const wrapped = new RegExp(`\\S.{0,${perLine}}(?=\\s|$)|\\S+`, 'g');
  const lines = height < 3 * size ? [text] : (text.match(wrapped) ?? []);
  lines.forEach((line, i) => {
    const centred = Math.min(height, 3 * size) / 2 + size / 3;
    const baseline = lines.length > 1 ? (i + 1) * 1.2 * size : centred;
    const look = { x: margin, y: baseline, 'font-size': size, fill: ink || 'black' };
    const drawn = /** @type {SVGTextElement} */ (draw(inside, 'text', look, line));
    const length = drawn.getComputedTextLength();
    if (length > width && length < 1.5 * width) {
      drawn.setAttribute('textLength', `${width - 2 * margin}`);
      drawn.setAttribute('lengthAdjust', 'spacingAndGlyphs');
    }
  });
}

/**
 * An arrow at the screen's edge, which points to a box beyond it. A box within it gets none.
 *
 * @param {Element} parent
 * @param {Box} box
 * @param {[number, number]} screenSize
 * @param {number} size
 */
function pointBeyond(parent, [left, top, width, height], [across, down], size) {
  if (left < across && top < down && left + width > 0 && top + height > 0) return;
  const [x, y] = [left + width / 2, top + height / 2];
  const atX = Math.min(Math.max(x, size), across - size);
  const atY = Math.min(Math.max(y, size), down - size);
  const degrees = (Math.atan2(y - atY, x - atX) * 180) / Math.PI;
  const transform = `translate(${atX} ${atY}) rotate(${degrees}) scale(${size})`;
  const points = '1,0 0,-0.8 0,-0.3 -1,-0.3 -1,0.3 0,0.3 0,0.8';
  draw(parent, 'polygon', { class: 'beyond', points, transform, fill: RED });
}

/**
 * Fills the SVG with one frame. A target that is out of view is sketched under the screen.
 *
 * @param {Element} screen
 * @param {Frame} frame
 * @param {[number, number]} size The screen's width and height.
 * @param {{images: string[], shapes: Shape[]}} stored
 * @returns {{size: [number, number], target?: Box}} The whole picture's size, and its main mark.
 */
export function drawFrame(screen, frame, [width, height], { images, shapes }) {
  const { image, box, points = [], away } = frame;
  const fontSize = width > LARGE_PX ? 13 : 9;
  screen.replaceChildren();
  if (image !== undefined) {
    draw(screen, 'image', { width, height, href: `data:image/png;base64,${images[image]}` });
  }
  const page = away ? draw(screen, 'svg', { width, height }) : screen; // It clips.
  for (const shape of frame.sketch ?? []) sketch(page, shapes[shape], fontSize);
  /** @type {(parent: Element, box: Box) => void} */
  const outline = (parent, [x, y, across, down]) =>
    draw(parent, 'rect', { ...MARK, x, y, width: across, height: down });
  if (box && !away) outline(page, box);
  if (points.length > 1) draw(page, 'polyline', { ...MARK, points: points.join(' ') });
  for (const [cx, cy] of points) draw(page, 'circle', { ...MARK, cx, cy, r: 4 });
  if (!(box && away)) {
    return { size: [width, height], target: box ?? (points[0] && [...points[0], 0, 0]) };
  }

  const band = Math.max(width / 36, 12);
  pointBeyond(page, box, [width, height], band * 0.6);
  draw(screen, 'rect', { y: height, width, height: band, fill: '#1c2330' });
  const caption = { x: band / 3, y: height + 0.7 * band, 'font-size': 0.55 * band, fill: 'white' };
  draw(screen, 'text', caption, 'The target is out of view. This is a sketch of it.');
  const [left, top, , down] = away.area;
  const below = height + band;
  const strip = draw(screen, 'svg', {
    y: below,
    width,
    height: down,
    viewBox: away.area.join(' '),
  });
  for (const shape of away.sketch) sketch(strip, shapes[shape], fontSize);
  outline(strip, box);
  const target = /** @type {Box} */ ([box[0] - left, box[1] - top + below, box[2], box[3]]);
  return { size: [width, below + down], target };
}
