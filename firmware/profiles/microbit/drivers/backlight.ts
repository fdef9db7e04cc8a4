import { Wire } from '../wiring.ts';

/** From 0 to 1. The rate is that of Microsoft's driver. */
export function setBacklight(duty: number): void {
  if (duty % 1) analogWrite(Wire.Backlight, duty, { freq: 1000 });
  else digitalWrite(Wire.Backlight, duty);
}
