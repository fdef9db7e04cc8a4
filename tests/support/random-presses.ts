import { chanceFrom } from '../../shared/engine/chance.ts';
import { DIRECTIONS } from './player.ts';

/** Now and then it waits for help to come, or for sleep. */
export function pressAtRandom(player, seed, count, firePercent = 25) {
  const draw = chanceFrom(seed);
  for (let press = 0; press < count; press++) {
    player.tap(draw(100) < firePercent ? 'fire' : DIRECTIONS[draw(4)]);
    if (!draw(150)) player.wait(draw(3) ? 35_000 : 130_000);
  }
  return player;
}
