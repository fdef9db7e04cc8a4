export { collectGarbage, randomSeed, startWatchdog } from '../../common/system.ts';

/** The buttons can wake nothing, so the board goes on reading them, and naps in between. */
export function allowDeepSleep(_isAllowed: boolean): void {}
