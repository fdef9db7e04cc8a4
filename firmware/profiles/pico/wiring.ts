export { Pin as Wire } from '../../../hardware/pins.ts';
