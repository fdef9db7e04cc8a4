import type { Typeface } from '../typeface.ts';

/** A label may hold a child's or a file's name, in a script that the font lacks. A number then stands in. */
export function labelledForPrint<Named extends { label: string; name: string; number?: number }>(
  rows: Named[],
  typeface: Typeface,
): Named[] {
  return rows.map((row, place) => {
    const number = `#${row.number ?? place + 1}`;
    const label = [row.label, `${row.name} ${number}`].find((text) => typeface.canPrint(text));
    return { ...row, label: label ?? number };
  });
}
