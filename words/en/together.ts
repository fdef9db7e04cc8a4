/** The maze that a whole class plays on the whiteboard. */
export const together = {
  title: 'Play together',
  stars: 'Stars',
  moons: 'Moons',
  turn: '{team}, your turn!',
  steps: '{count} {count|step|steps}',
  soFar: 'Sums so far',
  done: 'You made it, together!',
  next: 'Next maze',
};
