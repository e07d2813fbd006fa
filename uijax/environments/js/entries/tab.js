// What Python calls in every tab. The exports of an entry module become members of `__uijax`.

export { adopt, knowsEncoding, readsAsUtf8, realNow, scrollOffset } from '../runtime.js';
