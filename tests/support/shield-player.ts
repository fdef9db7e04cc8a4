import { explore } from '../../shared/mazes/solver.ts';
import { tapsToChoose } from '../../simulator/device/steering.ts';
import { Player, firmwareFor } from './player.ts';

/** Holds a micro:bit. Its panel shows only part of a large maze, so the whole comes from the game's description. */
export class ShieldPlayer extends Player {
  static async switchOn(build = {}, options = {}) {
    return new ShieldPlayer(await firmwareFor({ board: 'microbit', ...build }), options);
  }

  get screen() {
    return this.device.describe();
  }

  get grid() {
    const { width, height, cells, factors } = this.screen;
    const rules = factors.join(' ').replace(/[×·]/g, 'x').replace(/[÷:]/g, '/');
    return { width, height, rules, cells: new Uint8Array(cells) };
  }

  get cursor() {
    return this.screen.cursor;
  }

  get route() {
    return explore(this.grid).get(this.screen.goal);
  }

  /** Picks menu entries by their places, in any language. A negative one counts from the end. */
  pick(...places) {
    for (const place of places) {
      const count = this.screen.entries.length;
      this.tap(...tapsToChoose(this.screen, (place + count) % count));
    }
    return this;
  }
}
