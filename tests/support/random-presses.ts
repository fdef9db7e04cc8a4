import { chanceFrom } from '../../shared/engine/chance.ts';
import { DIRECTIONS } from './player.ts';

/** Now and then it waits for help to come, or for sleep. Each of `others` gets four presses in a hundred. */
export function pressAtRandom(player, seed, count, firePercent = 25, others = []) {
  const draw = chanceFrom(seed);
  for (let press = 0; press < count; press++) {
    const roll = draw(100);
    player.tap(roll < firePercent ? 'fire' : (others[(99 - roll) >> 2] ?? DIRECTIONS[draw(4)]));
    if (!draw(150)) player.wait(draw(3) ? 35_000 : 130_000);
  }
  return player;
}
