/** Four children who share one handheld. Each step starts and ends on the title. */
export const CHILDREN = [
  ['A', 'classic', (player) => player.choose('Levels', 'classic')],
  ['B', 'starter', (player) => player.choose('Levels', 'starter')],
  ['C', 'easy', (player) => player.choose('Levels', 'easy')],
  ['D', 'table-7', (player) => player.tap('right').choose('Topics', 'Times', 'table of 7', 'small')],
];

export const become = (player, name) => player.tap('left').choose(name);
const leave = (player) => player.tap('fire', 'right');

/** Returns each child's route. */
export function startGames(player) {
  return CHILDREN.map(([name, , start], place) => {
    const route = start(
      player
        .tap('left')
        .choose(place ? 'New player' : 'Rename')
        .spell(name),
    ).route;
    leave(player);
    return route;
  });
}

/** In each round every child makes one move, short of the goal. Returns where they stand. */
export function takeTurns(player, routes, rounds) {
  const placeAfter = (moves, route) => Math.min(moves, route.length - 2);
  for (let round = 0; round < rounds; round++)
    routes.forEach((route, child) => {
      become(player, CHILDREN[child][0]).choose('Carry on');
      leave(player.walk(route.slice(placeAfter(round, route), placeAfter(round + 1, route) + 1)));
    });
  return routes.map((route) => route[placeAfter(rounds, route)]);
}
