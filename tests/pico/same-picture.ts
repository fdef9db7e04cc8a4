export { textOf } from '../emulator/same-picture.ts';
