/** Run these with an image that runs into the spare page, and with one that fits: each has a case of its own. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FileName, Flash } from '#profile/flash-map.ts';
import { Spare } from '../../firmware/profiles/pico/spare-page.ts';
import { decodeBackup } from '../../shared/journal/backup-format.ts';
import { Key } from '../../shared/saves/keys.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { PluggedBoard } from '../emulator/plugged-board.ts';
import { scratchFolder } from '../support/cli.ts';
import { busiestLog, nearlyFullLog, valuesIn, withRoomFor } from '../support/logs.ts';
import { firmwareFor } from '../support/player.ts';
import { logIn, runPico } from './rig.ts';

const LOG = withRoomFor(0, stringOf(nearlyFullLog([[0x41, 'from a later release']])));
const STARTED = ['wait 1500', 'settle'];
/** Choosing the player who is playing makes room, and writes nothing else. */
const TIDY = ['tap left', 'settle', 'tap fire', 'settle'];
/** Claims every free unit of the log. */
const FILL = `type (s=>(i=>s.write("maze.log","\\0".repeat(964-i),i))(s.read("maze.log").indexOf("\\xff")))(require("Storage"))`;

const firmware = await firmwareFor();
const filesWith = (log) => [...firmware.files, { name: FileName.Log, content: log }];
const tidy = (run) => runPico({ files: filesWith(LOG), script: [...STARTED, ...TIDY], ...run });
const hasCopy = (spare) => spare.subarray(-Spare.MarksSize).includes('NML1');

/** The page as the image leaves it, and how much of it is Espruino's own. */
const { spare: NEW_PAGE } = await runPico({ script: ['wait 1'] });
const OVERRUN = NEW_PAGE.findLastIndex((byte) => byte !== 0xff) + 1;

/** Storage and the spare page after each operation that changes either. */
async function statesOfTidying() {
  const prefix = join(scratchFolder(), 'state');
  await tidy({ options: ['--states', prefix] });
  const states = [];
  for (let operation = 1; existsSync(prefix + operation); operation++) {
    const [flash, spare] = ['', '.spare'].map((end) => readFileSync(prefix + operation + end));
    if (!(states.at(-1)?.flash.equals(flash) && states.at(-1).spare.equals(spare)))
      states.push({ flash, spare });
  }
  return states;
}

test('a cut at any operation of a tidying loses nothing, and leaves no copy to come back', async () => {
  const states = await statesOfTidying();
  expect(states.length).toBeGreaterThan(40);
  for (const state of states) {
    const { flash, spare, report } = await runPico({ ...state, script: STARTED });
    expect([valuesIn(logIn(flash)), hasCopy(spare), report.panel_visible]).toEqual([
      valuesIn(LOG),
      false,
      true,
    ]);
  }
});

test.concurrent(
  "tidyings fill the spare page, and erase it unless Espruino's own code is there",
  async () => {
    // Each copy of this log takes six places of the 56.
    const [log, tidyings] = [busiestLog(), 13];
    const { flash, spare, report } = await runPico({
      files: filesWith(log),
      script: [
        ...STARTED,
        ...Array(tidyings)
          .fill([FILL, 'settle', ...TIDY])
          .flat(),
      ],
    });
    expect(report).toMatchObject({ resets: 0, flash: { erases: tidyings + (OVERRUN ? 0 : 1) } });
    expect(spare.subarray(0, OVERRUN).equals(NEW_PAGE.subarray(0, OVERRUN))).toBe(true);
    expect(spare.lastIndexOf('NML1') > Spare.Size / 2).toBe(OVERRUN > 0);
    const after = await runPico({ flash, spare, script: STARTED });
    expect([valuesIn(logIn(after.flash)), after.report.panel_visible]).toEqual([valuesIn(log), true]);
  },
);

const DEAD = ['--spare-page', 'dead'];

test.concurrent('a chip whose spare page does not read back is tidied all the same', async () => {
  const { flash, report } = await tidy({ options: DEAD });
  expect([valuesIn(logIn(flash)), report.flash.erases]).toEqual([valuesIn(LOG), 1]);
});

// After the one write that fails: the erase, the file's size, its name half and wholly written, the magic, the entries.
test.concurrent.each([2, 3, 4, 5, 10, 11, 14])(
  'on such a chip, a cut at operation %i leaves a game that starts and saves',
  async (operation) => {
    const { flash, report } = await tidy({ options: [...DEAD, '--cut-after-flash-ops', operation] });
    const after = await runPico({ flash, script: [...STARTED, 'tap fire', 'settle', 'tap fire', 'settle'] });
    expect([report.end, report.flash.erases]).toEqual(['power-cut', 1]);
    expect(valuesIn(logIn(after.flash))[Key.Game]).toBeTruthy();
  },
);

test('with Storage wiped by a cut in the erase, `times` and `backup` read the copy, and `flash` puts it back', async () => {
  const { flash, spare } = (await statesOfTidying()).find(
    (state) => state.flash.at(-Flash.PageSize) === 0xff,
  );
  const pico = new PluggedBoard('pico');
  onTestFinished(() => pico.discard());
  const sparePath = join(pico.folder, 'spare.bin');
  // Espruino erases all of Storage when it starts on a header that makes no sense.
  pico.storage = flash.fill(0x5a, flash.length - Flash.PageSize);
  writeFileSync(sparePath, spare);
  await pico.plugIn('--spare', sparePath);
  expect((await pico.succeeds('times')).stdout).toMatch(/easy +1:23\.4/i);
  await pico.succeeds('backup', 'records.json');
  const backup = decodeBackup(readFileSync(join(pico.folder, 'records.json'), 'utf8'), 'backup');
  expect(valuesIn(backup)).toEqual(valuesIn(LOG));
  await pico.succeeds('flash');
  await pico.unplug();
  expect([valuesIn(logIn(pico.storage)), hasCopy(readFileSync(sparePath))]).toEqual([valuesIn(LOG), false]);
});
