import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { goalOf } from '../../../shared/engine/maze.ts';
import type { TwistedMaze } from '../../../shared/mazes/twists/twist.ts';
import { Drawing } from './drawing.tsx';
import type { Look } from './look.ts';
import './looks.css';

const MOST_SPRITES = 14;
/** Enough of the skyline for the widest screen. */
const SKYLINE_REPEATS = 8;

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

/** Goes inside the board, and colours the page for as long as it is there. */
export function Scenery({ maze, look: { world, variant } }: { maze: TwistedMaze; look: Look }): VNode {
  useLayoutEffect(() => {
    const { dataset, style } = document.body;
    dataset.look = `${world.name} pattern-${variant}`;
    style.setProperty('--hue', `${world.hues[variant]}`);
    return () => void delete dataset.look;
  }, [world, variant]);
  return useMemo(
    () => (
      <>
        {cornersOf(maze).map((cell, place) => (
          <svg
            key={cell}
            class="sprite"
            viewBox="0 0 24 24"
            aria-hidden="true"
            style={{
              left: `${(100 * (cell % maze.width)) / maze.width}%`,
              top: `${(100 * Math.floor(cell / maze.width)) / maze.height}%`,
            }}
          >
            <Drawing sprite={world.sprites[(variant + (place % 2)) % world.sprites.length]} />
          </svg>
        ))}
      </>
    ),
    [maze, world, variant],
  );
}

export function Skyline({ look: { world } }: { look: Look }): VNode {
  return useMemo(
    () => (
      <svg class="skyline" viewBox="0 0 960 40" preserveAspectRatio="xMinYMax slice" aria-hidden="true">
        {Array.from({ length: SKYLINE_REPEATS }, (_, at) => (
          <path key={at} d={`${world.skyline}h1V40H0z`} transform={`translate(${120 * at})`} />
        ))}
      </svg>
    ),
    [world],
  );
}
