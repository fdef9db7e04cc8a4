/** Unseen controls over the panel's pixels, so that what it shows can be tapped and heard. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Screen, tilingFor } from '#profile/layout.ts';
import type { MazeDescription, MenuDescription } from '../../simulator/device/description.ts';
import { tapsToChoose } from '../../simulator/device/steering.ts';
import { readScreen } from '../../simulator/reader/read-screen.ts';
import { lineText } from '../../simulator/reader/screen-text.ts';
import type { Handheld } from './handheld.ts';
import { Grid } from '../maze/grid.tsx';

function placed(x: number, y: number, width: number, height: number): Record<string, string> {
  const across = (pixels: number): string => `${(100 * pixels) / Screen.Width}%`;
  const down = (pixels: number): string => `${(100 * pixels) / Screen.Height}%`;
  return { left: across(x), top: down(y), width: across(width), height: down(height) };
}

export function MazeTarget({ maze, handheld }: { maze: MazeDescription; handheld: Handheld }): VNode {
  const { left, top, tileWidth, tileHeight } = tilingFor(maze.width, maze.height);
  const stepTo = (cell: number): boolean => {
    const { screen } = handheld;
    if (screen.kind !== 'maze') return false;
    const [isAcross, isOn] = [Math.abs(cell - screen.cursor) === 1, cell > screen.cursor];
    handheld.tapInMaze(isAcross ? (isOn ? 'right' : 'left') : isOn ? 'down' : 'up');
    const after = handheld.screen;
    return after.kind === 'maze' && after.cursor === cell && !after.question;
  };
  return (
    <div class="target" style={placed(left, top, tileWidth * maze.width, tileHeight * maze.height)}>
      <Grid key={maze.cells.join()} maze={maze} onStep={stepTo} />
    </div>
  );
}

/** The row of each entry that is in view. From the bottom up, since a heading may have an entry's words. */
function rowsOf({ entries }: MenuDescription, pixels: Uint16Array): Map<number, number> {
  const lines = readScreen(pixels).lines.map((line) => lineText(line).replace(/^[\s>]+/, ''));
  const rows = new Map<number, number>();
  entries.forEach(({ label }, entry) => {
    const row = lines.findLastIndex(
      (line) => line.startsWith(label) && !/^\S/.test(line.slice(label.length)),
    );
    if (row >= 0) rows.set(row, entry);
  });
  return rows;
}

/** Rows as the panel draws them are too low for a finger, so these are an extra: the stick reaches them too. */
export function MenuTargets({ screen, handheld }: { screen: MenuDescription; handheld: Handheld }): VNode {
  const { panel } = handheld.device;
  const known = useMemo(() => ({ rows: new Map<number, number>(), revision: -1 }), [panel]);
  if (panel.isVisible && panel.revision !== known.revision)
    Object.assign(known, { rows: rowsOf(screen, panel.pixels()), revision: panel.revision });
  return (
    <>
      {[...known.rows].map(([row, entry]) => (
        <div
          key={row}
          class="target entry"
          data-entry={screen.entries[entry].label}
          style={placed(0, row * Screen.LineHeight, Screen.Width, Screen.LineHeight)}
          onClick={() => handheld.steer(() => tapsToChoose(screen, entry))}
        />
      ))}
    </>
  );
}
