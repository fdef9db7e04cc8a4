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
    /** Each finger has its own, so a hand that rests on the screen holds up no other. */
    const drags = new Map<number, { drag: Drag; box: DOMRect; beganOnPlayer: boolean }>();
    let wasPressed = false;
    const pointOf = ({ clientX, clientY }: PointerEvent, box: DOMRect): Point => {
      const { width, height } = latest.current.maze;
      return { x: ((clientX - box.x) / box.width) * width, y: ((clientY - box.y) / box.height) * height };
    };
    /** If the device is turned, the maze moves under the finger, which is no step. */
    const going = ({ pointerId }: PointerEvent): ReturnType<typeof drags.get> => {
      const touch = drags.get(pointerId);
      if (touch && placeOf(grid.getBoundingClientRect()) !== placeOf(touch.box)) drags.delete(pointerId);
      return drags.get(pointerId);
    };
    grid.onpointerdown = (event) => {
      const { width, height, cursor } = latest.current.maze;
      const box = grid.getBoundingClientRect();
      const point = pointOf(event, box);
      const step = (to: number): boolean => {
        // The other fingers came down when the player stood elsewhere, so lifting them means nothing.
        for (const id of drags.keys()) if (id !== event.pointerId) drags.delete(id);
        return latest.current.onStep(to);
      };
      wasPressed = true;
      if (event.button) return;
      drags.set(event.pointerId, {
        drag: new Drag({ width, height, cursor }, point, step),
        box,
        beganOnPlayer: Math.floor(point.y) * width + Math.floor(point.x) === cursor,
      });
      if (event.isTrusted) grid.setPointerCapture(event.pointerId);
    };
    grid.onpointermove = (event) => {
      const touch = going(event);
      touch?.drag.moveTo(pointOf(event, touch.box));
    };
    grid.onpointerup = (event) => {
      const touch = going(event);
      // The second half of a double tap lands on the player, and must leave the sum in view.
      if (touch?.drag.lift() === false && !touch.beganOnPlayer) latest.current.onMiss?.();
      drags.delete(event.pointerId);
    };
    // The browser cancels the touches that it takes for a pinch.
    grid.onpointercancel = ({ pointerId }) => drags.delete(pointerId);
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
