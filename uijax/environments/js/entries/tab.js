// What Python calls in every tab. The exports of an entry module become members of `__uijax`.

export { adopt, realNow, scrollOffset } from '../runtime.js';
