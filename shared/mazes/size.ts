export interface Size {
  width: number;
  height: number;
}

export function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Reads one of the program's own lists, such as "3x3 4x5". */
export function sizesIn(list: string): Size[] {
  return list.split(' ').map((size) => {
    const [width, height] = size.split('x').map(Number);
    return { width, height };
  });
}
