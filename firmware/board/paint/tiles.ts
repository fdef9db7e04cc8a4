export { compileTiles, drawCell, useTiling } from '#profile/drivers/painter.ts';
