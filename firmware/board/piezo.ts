import { Timer, after, cancel } from '#profile/drivers/timers.ts';
import { Wire } from '#profile/wiring.ts';

export function silence(): void {
  cancel(Timer.Sound);
  // Not analogWrite(pin, 0): a timer that still runs keeps the chip out of deep sleep.
  digitalWrite(Wire.Piezo, 0);
}

/** Returns at once: the notes, in hertz, play from a timer. */
export function playNotes(notes: number[], msEach: number): void {
  analogWrite(Wire.Piezo, 0.5, { freq: notes[0] });
  after(Timer.Sound, msEach, notes[1] ? () => playNotes(notes.slice(1), msEach) : silence);
}
