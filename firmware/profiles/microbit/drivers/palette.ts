import { palette } from './machine.ts';

/** The machine code paints from a copy of the theme. */
export function useColours(colours: Uint16Array): void {
  palette.set(colours);
}
