import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Drag, type Point, areNeighbours } from './drag.ts';

export interface MazeTouches {
  maze: { width: number; height: number; cursor: number };
  /** Tries a step to a neighbour. Returns whether play goes on from there. */
  onStep: (cell: number) => boolean;
  /** A touch that was nowhere near the player. */
  onMiss?: () => void;
}

const placeOf = ({ x, y, width, height }: DOMRect): string => [x, y, width, height].join();

/** Fingers, pens and mice alike. */
export function useMazePointer(ref: RefObject<HTMLElement | null>, latest: { current: MazeTouches }): void {
  useLayoutEffect(() => {
    const grid = ref.current!;
    let drag: Drag | undefined;
    let box: DOMRect;
    let wasPressed = false;
    let beganOnPlayer = false;
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { width, height } = latest.current.maze;
      return { x: ((clientX - box.x) / box.width) * width, y: ((clientY - box.y) / box.height) * height };
    };
    /** If the device is turned, the maze moves under the finger, which is no step. */
    const going = (): Drag | undefined =>
      (drag = drag && placeOf(grid.getBoundingClientRect()) === placeOf(box) ? drag : undefined);
    grid.onpointerdown = (event) => {
      const { width, height, cursor } = latest.current.maze;
      box = grid.getBoundingClientRect();
      const point = pointOf(event);
      wasPressed = true;
      beganOnPlayer = Math.floor(point.y) * width + Math.floor(point.x) === cursor;
      // A second finger makes it a pinch.
      const isPlain = event.isPrimary && event.button === 0;
      drag = isPlain
        ? new Drag({ width, height, cursor }, point, (to) => latest.current.onStep(to))
        : undefined;
      if (drag && event.isTrusted) grid.setPointerCapture(event.pointerId);
    };
    grid.onpointermove = (event) => going()?.moveTo(pointOf(event));
    grid.onpointerup = () => {
      // The second half of a double tap lands on the player, and must leave the sum in view.
      if (going()?.lift() === false && !beganOnPlayer) latest.current.onMiss?.();
      drag = undefined;
    };
    grid.onpointercancel = () => (drag = undefined);
    // A screen reader or a switch clicks with no pointer.
    grid.onclick = ({ target, detail }) => {
      const { maze, onStep } = latest.current;
      const isOurs = wasPressed && detail;
      wasPressed = false;
      if (isOurs) return;
      const cells = [...grid.querySelectorAll('[role=gridcell]')];
      const cell = cells.findIndex((at) => at.contains(target as Node));
      if (cell >= 0 && areNeighbours(maze.width, maze.cursor, cell)) onStep(cell);
    };
    // Or the tap on the goal would go on to click whatever the finish puts under the finger.
    grid.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    grid.oncontextmenu = (event) => event.preventDefault();
  }, []);
}
