// Finding and operating the elements of a page, whether it is a MiniWoB++ task or an ordinary one.

export { act } from '../input.js';
export { sleep } from '../network.js';
export { operate } from '../operate.js';
export { shadowOf } from '../runtime.js';
export { dragScrollbar, pressScrollbar, wheel } from '../scrolling.js';
export { refOf, targetOf } from '../snapshot.js';
