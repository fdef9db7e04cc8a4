/** What the looks and the mascot's things are drawn with. */

/** A fill, or "" for a line, and its path. */
export type Stroke = [fill: string, path: string];

export const [RED, PINK, ORANGE, GOLD] = ['#f0523f', '#ff9bd2', '#ff9a3d', '#ffe066'];
export const [GREEN, BLUE, GREY, WHITE] = ['#5fd18b', '#55b4f5', '#c4cbdc', '#fff'];

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 10${2 * radius} 0a${radius} ${radius} 0 10${-2 * radius} 0`;
}
