// Targets that move by themselves.

const { define, all, centerOf, click, hover } = uijax.moves;

define('chase-circle', () => hover('#circ'));

define('hover-shape', () => hover('#highlight'));

define('moving-items', () => {
  const inView = (circle) => centerOf(circle)[0] > 5 && centerOf(circle)[0] < 155;
  return click(all('.item').find(inView));
});
