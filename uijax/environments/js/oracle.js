// Asks a task's scripted oracle what to do. The oracles themselves are in the `oracles` folder.

const oracles = new Map();
let episode = null;

/**
 * `define('task other-task', (page) => move)` adds an oracle. After every step, whoever took it,
 * the function gets:
 *   instruction, fields   as the agent sees them, with the fields as an object
 *   pointer, down         the mouse: [x, y] or null, and whether its button is held
 *   memory                an object that lasts for the episode, for what has been on the screen
 *   calls                 the latest { args, result } of each page function named in `watch`
 * It only reads the page, and returns a move of moves.js. Returning nothing waits.
 */
uijax.define = (tasks, advise, { watch = [] } = {}) => {
  for (const task of tasks.trim().split(/\s+/)) oracles.set(task, { advise, watch });
};

/**
 * `defineForm(tasks, (page) => ({ goals, submit }))` adds an oracle for a page that is done once
 * some goals of moves.js hold and one element is clicked. It also gives QWeb's element actions
 * and the goal page.
 */
uijax.defineForm = (tasks, describe, options) => {
  const advise = (page) => {
    const { goals = [], submit } = describe(page);
    const open = goals.filter((goal) => !goal.met);
    const move = open.length ? open[0].move() : submit && uijax.moves.click(submit);
    const listed = (element) => uijax.targetOf(uijax.refOf(element)) === element;
    const form = {
      actions: open
        .map((goal) => goal.elementAction?.())
        .filter((action) => action && listed(action.element))
        .map(({ element, text }) => [uijax.refOf(element), text ?? null]),
      submit: submit && listed(submit) ? uijax.refOf(submit) : 0,
      goal: goals.filter((goal) => goal.state).map((goal) => [uijax.refOf(goal.element), goal.state]),
    };
    return { ...move, form };
  };
  uijax.define(tasks, advise, options);
};

/** Called just before the page makes its problem. */
uijax.startOracle = (task) => {
  episode = null;
  if (!task) return;
  if (!oracles.has(task)) throw `there is no oracle for ${task}`;
  const { advise, watch } = oracles.get(task);
  const calls = {};
  for (const name of watch) {
    const original = window[name];
    window[name] = function (...args) {
      const call = (calls[name] = { args });
      return (call.result = original.apply(this, args));
    };
  }
  episode = { advise, page: { calls, memory: {}, pointer: null, down: false } };
};

/** The first advice. It needs the fields, which are extracted outside the page. */
uijax.firstAdvice = async ({ instruction, fields }) => {
  Object.assign(episode.page, { instruction, fields });
  return uijax.stringify({ advice: uijax.advise({}) });
};

uijax.advise = ({ pointer = null, down = false }) => {
  if (!episode?.page.fields) return undefined;
  uijax.mouse = { pointer, down };
  return uijax.moves.whenReady(episode.advise(Object.assign(episode.page, uijax.mouse)) ?? {});
};
