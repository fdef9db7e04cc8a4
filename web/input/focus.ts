import type { Direction } from './controls.ts';

const CONTROLS = 'button:enabled, a[href], input:not([hidden]), select, summary';
/** How much further a control seems for lying off to the side. */
const SIDEWAYS_COST = 4;

/** The control that a screen puts first. */
export function firstChoice(within: ParentNode = document): HTMLElement | null {
  return within.querySelector('[data-first]');
}

/** Moves the focus to the nearest control in a direction, as a stick or the arrow keys would. */
export function moveFocus(direction: Direction, within: Element): void {
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)];
  const current = controls.find((control) => control === document.activeElement);
  if (!current) return (firstChoice(within) ?? controls[0])?.focus();
  const from = current.getBoundingClientRect();
  const costOf = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect();
    const gaps = {
      up: from.top - to.bottom,
      down: to.top - from.bottom,
      left: from.left - to.right,
      right: to.left - from.right,
    };
    const isUpright = direction === 'up' || direction === 'down';
    const aside = isUpright ? Math.max(gaps.left, gaps.right, 0) : Math.max(gaps.up, gaps.down, 0);
    return gaps[direction] < -1 ? Infinity : gaps[direction] + SIDEWAYS_COST * aside;
  };
  const reachable = controls.filter((control) => costOf(control) < Infinity);
  reachable.sort((a, b) => costOf(a) - costOf(b))[0]?.focus();
}
