import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Switch } from '../../simulator/script/script.ts';
import type { Handheld } from '../host/handheld.ts';
import { Drag, type Point, areNeighbours } from './drag.ts';

function directionTo(from: number, to: number): Switch {
  if (Math.abs(to - from) === 1) return to > from ? 'right' : 'left';
  return to > from ? 'down' : 'up';
}

/** Steps to a neighbour. Returns whether play goes on from there. */
function stepTo(handheld: Handheld, cell: number): boolean {
  const { screen } = handheld;
  if (screen.kind !== 'maze' || !areNeighbours(screen.width, screen.cursor, cell)) return false;
  handheld.tapInMaze(directionTo(screen.cursor, cell));
  const after = handheld.screen;
  return after.kind === 'maze' && after.cursor === cell && !after.question;
}

/** Fingers, pens and mice alike. `onMiss` is told of a touch that was nowhere near the player. */
export function useMazePointer(
  ref: RefObject<HTMLElement | null>,
  handheld: Handheld,
  onMiss?: () => void,
): void {
  useLayoutEffect(() => {
    const grid = ref.current!;
    let drag: Drag | undefined;
    let pressed: EventTarget | null = null;
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const [box, { width, height }] = [grid.getBoundingClientRect(), handheld.maze!];
      return { x: ((clientX - box.x) / box.width) * width, y: ((clientY - box.y) / box.height) * height };
    };
    grid.onpointerdown = (event) => {
      pressed = event.target;
      // A second finger makes it a pinch.
      const isPlain = event.isPrimary && event.button === 0;
      drag = isPlain ? new Drag(handheld.maze!, pointOf(event), (to) => stepTo(handheld, to)) : undefined;
      if (drag && event.isTrusted) grid.setPointerCapture(event.pointerId);
    };
    grid.onpointermove = (event) => drag?.moveTo(pointOf(event));
    grid.onpointerup = () => {
      if (drag?.lift() === false) onMiss?.();
      drag = undefined;
    };
    grid.onpointercancel = () => (drag = undefined);
    // A screen reader or a switch clicks with no pointer.
    grid.onclick = ({ target, detail }) => {
      const cell = [...grid.querySelectorAll('[role=gridcell]')].findIndex((at) =>
        at.contains(target as Node),
      );
      if (cell >= 0 && !(pressed && detail)) stepTo(handheld, cell);
      pressed = null;
    };
    // Or the tap on the goal would go on to click whatever the finish puts under the finger.
    grid.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    grid.oncontextmenu = (event) => event.preventDefault();
  }, [handheld]);
}
