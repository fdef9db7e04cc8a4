import { anchorTimers } from './timers.ts';

export { collectGarbage, randomSeed, startWatchdog } from '../../common/system.ts';

export function allowDeepSleep(isAllowed: boolean): void {
  anchorTimers();
  setDeepSleep(isAllowed);
}
