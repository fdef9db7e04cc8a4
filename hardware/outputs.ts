import { boardPicture } from './board/picture.ts';
import { wiringPicture } from './breadboard/picture.ts';
import { printed } from './case/assembly.ts';
import { stl } from './case/stl.ts';
import { partsList } from './parts-list.ts';
import { GENERATED } from './paths.ts';
import { powerPage } from './power-page.ts';
import { schematic } from './schematic/sheet.ts';

/** The files that are quick to make and need only Node, by their paths in the project. */
export async function quickOutputs(): Promise<Record<string, string | Buffer>> {
  const solids = Object.entries(printed).map(([name, solid]): [string, Buffer] => [
    `${GENERATED}/case/${name}.stl`,
    // The front prints face down. The others already lie on their flat sides.
    stl(name === 'front' ? solid.rotate(0, 180, 0) : solid),
  ]);
  return {
    [`${GENERATED}/parts-breadboard.csv`]: partsList('breadboard'),
    [`${GENERATED}/parts-handheld.csv`]: partsList('handheld'),
    'docs/images/wiring.svg': wiringPicture(),
    'docs/images/schematic.svg': schematic(),
    'docs/images/carrier-board.svg': boardPicture(),
    'docs/build/power.md': await powerPage(),
    ...Object.fromEntries(solids),
  };
}
