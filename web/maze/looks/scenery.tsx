import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { goalOf } from '../../../shared/engine/maze.ts';
import type { Entry } from '../../../shared/journal/journal.ts';
import type { TwistedMaze } from '../../../shared/mazes/twists/twist.ts';
import { placeOf } from '../board.tsx';
import type { Round } from '../round.ts';
import { Drawing } from './drawing.tsx';
import { lookOf } from './look.ts';
import './looks.css';

const MOST_SPRITES = 14;

/** Some of the corners where four tiles meet, each as the cell below and to its right. */
function cornersOf(maze: TwistedMaze): number[] {
  const { width, cells, doors = [], gems, key } = maze;
  // A child would take them for things to collect.
  if (gems || key) return [];
  const sought = [0, goalOf(maze), ...doors.map(({ cell }) => cell)];
  const corners = [...cells.keys()].filter(
    (cell) =>
      cell > width && cell % width && [0, 1, width, width + 1].every((back) => !sought.includes(cell - back)),
  );
  const count = Math.min(MOST_SPRITES, Math.ceil(corners.length / 3) + 1);
  // The maze's own numbers shuffle them, so the same maze is always dressed alike.
  const luck = (cell: number): number => (cell * 37 + cells[cell] * 11) % 23;
  return corners.sort((a, b) => luck(a) - luck(b)).slice(0, count);
}

/** Goes inside the board, and colours the page for as long as it is there. It takes the child's entries. */
export function Scenery({ round: { maze, hand }, entries }: { round: Round; entries: Entry[] }): VNode {
  const [{ world, variant }] = useState(() => lookOf(hand, entries));
  useLayoutEffect(() => {
    const { dataset, style } = document.body;
    const hue = world.hues[variant];
    const skyline = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40" viewBox="0 0 120 40"><path d="${world.skyline}V40H0" fill="hsl(${hue},45%,45%)" opacity=".35"/></svg>`;
    dataset.look = `${variant}`;
    style.cssText = `--hue: ${hue}; --lightness: ${world.lightness}; --tile-shape: ${world.corners}; --skyline: url("data:image/svg+xml,${encodeURIComponent(skyline)}")`;
    return () => {
      delete dataset.look;
      style.cssText = '';
    };
  }, []);
  return useMemo(
    () => (
      <div class="sprites">
        {cornersOf(maze).map((cell, place) => (
          <div key={cell} class="piece sprite" style={placeOf(cell, maze.width)}>
            <Drawing sprite={world.sprites[(variant + (place % 2)) % world.sprites.length]} />
          </div>
        ))}
      </div>
    ),
    [],
  );
}
