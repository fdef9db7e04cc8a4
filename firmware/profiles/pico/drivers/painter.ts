/** Paints with Espruino's Graphics. */
export { compileTiles, drawCell, drawMaze, useTiling } from './paint/tiles.ts';
export { drawBand } from './paint/band.ts';
export { fillArea, openStrip } from './paint/strip.ts';

// Only a small screen's code asks for these.
type Painting = (...values: unknown[]) => void;
export const useColours: Painting = undefined!;
export const useMaze: Painting = undefined!;
export const drawShape: Painting = undefined!;
export const drawSign: Painting = undefined!;
export const drawTiles: Painting = undefined!;
