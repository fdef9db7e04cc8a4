export { fillArea, openStrip } from '#profile/drivers/painter.ts';
