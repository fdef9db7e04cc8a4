// The shield regulates its supply, so the board cannot tell how full the cells are.

export const Charge = { Unknown: -1, Low: 0 };

export function batteryVolts(): number {
  return 0;
}

export function batteryCharge(): number {
  return Charge.Unknown;
}
