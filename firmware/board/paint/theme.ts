import { Look } from './looks.ts';

/** RGB565. */
export const enum Colour {
  Black = 0,
  White = 0xffff,
  Night = 0x0884,
  Slate = 0x194a,
  Indigo = 0x3971,
  Mist = 0xa579,
  Teal = 0x0b4b,
  Mint = 0x6fd9,
  Gold = 0xfe87,
  Plum = 0xb111,
  Red = 0xb8e3,
  Salmon = 0xfcb1,
  Blue = 0x2a7b,
  Navy = 0x0016,
  Yellow = 0xffe0,
}

// prettier-ignore
export const THEMES = new Uint16Array([
  // ink, then paper: normal       high contrast
  Colour.White, Colour.Slate,      Colour.White, Colour.Black,
  Colour.White, Colour.Teal,       Colour.White, Colour.Navy,
  Colour.Night, Colour.Gold,       Colour.Black, Colour.Yellow,
  Colour.Night, Colour.Gold,       Colour.Black, Colour.Yellow,
  Colour.White, Colour.Plum,       Colour.Black, Colour.Mint,
  Colour.White, Colour.Red,        Colour.Black, Colour.Salmon,
  Colour.White, Colour.Blue,       Colour.Black, Colour.White,
  Colour.White, Colour.Night,      Colour.White, Colour.Black,
  Colour.Mist, Colour.Night,       Colour.White, Colour.Black,
  Colour.Gold, Colour.Indigo,      Colour.Black, Colour.White,
  Colour.White, Colour.Indigo,     Colour.White, Colour.Black,
  Colour.Mint, Colour.Night,       Colour.White, Colour.Black,
  Colour.Salmon, Colour.Night,     Colour.Yellow, Colour.Black,
]);

/** The ink of a look is at `look * 4`, and its paper follows. */
export let colours = THEMES;
export let backdrop: number = Colour.Night;

export function useTheme(theme: number): void {
  colours = THEMES.subarray(theme * 2);
  backdrop = colours[Look.Text * 4 + 1];
}
