import { Timer, cancel, fire, pending } from '../../common/timers.ts';

export { Timer, cancel };

export function after(timer: Timer, ms: number, action: () => void): void {
  cancel(timer);
  pending[timer] = setTimeout(fire, ms, timer, action);
}
