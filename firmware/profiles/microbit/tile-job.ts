/** The words that `tiles` in machine-code.ts is given. Places and sizes are in bytes. */
export const Job = {
  /** The address of a plain tile with no digits. One of the trail follows it. */
  Blanks: 0,
  TileSize: 1,
  ColumnSize: 2,
  /** Where in a tile two digits start, and where a lone one does. */
  PairAt: 3,
  LoneAt: 4,
  /** Numbers below this have no leading zero. */
  LoneBelow: 5,
  /** The address of the short digits, which have a byte for each of their seven columns. */
  Font: 6,
  Ink: 7,
  Words: 8,
};
