// @ts-nocheck
// Plays episodes inside a task's page, and times only what any environment would have to do: the
// page's own script, its style and its layout. Nothing is read, sent or put back.
async (episodes, stepMs, totalMs) => {
  const uijax = window.__uijax;
  const pass = async (ms) => {
    await uijax.advance(ms);
    document.body.getBoundingClientRect();
  };
  let [steps, spent] = [0, 0];
  for (let i = 0; spent < totalMs; i++) {
    const { seed, actions } = episodes[i % episodes.length];
    uijax.restore();
    core.EP_TIMER = null;
    const began = uijax.realNow();
    Math.seedrandom(seed);
    core.startEpisodeReal();
    await pass(16);
    for (const { path, text } of actions) {
      const element = path.reduce((parent, place) => parent.children[place], document.body);
      if (element.click) element.click();
      else element.dispatchEvent(new Event('click'));
      if (WOB_DONE_GLOBAL) break;
      element.focus();
      if (text) document.execCommand('insertText', false, text);
      await pass(stepMs);
    }
    spent += uijax.realNow() - began;
    steps += actions.length;
  }
  return (1000 * steps) / spent;
}
