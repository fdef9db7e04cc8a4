/** What lies after the machine code in memory, and tells paint-code.ts what to paint. Places are in bytes. */
export const Job = {
  // A word each, for tiles: the first one's area, the font, and the placing of two digits and of a lone one.
  Area: 0,
  Font: 4,
  Pair: 8,
  Lone: 12,
  // A byte each.
  FirstColumn: 16,
  FirstRow: 17,
  Columns: 18,
  Rows: 19,
  MazeWidth: 20,
  /** Numbers below this have no leading zero. */
  LoneBelow: 21,
  /** A bit for each cell. */
  Trail: 24,
  Cells: 56,
  /** The theme's colours, as in board/paint/theme.ts, then one for plain boxes, then those of shapes.ts. */
  Colours: 312,
  /** Or a command's parameters. It has room for a text that is too long for the screen, and is cut off there. */
  Text: 448,
  Shapes: 704,
  NarrowFont: 1344,
  TallFont: 1480,
  TextFont: 1680,
  BigFont: 2400,
  /** The pixels of the largest area, column by column. */
  Strip: 3840,
  Size: 11520,
};

/** Places among the colours. */
export const Paint = { Ink: 0, Paper: 1, White: 28, Backdrop: 29, Box: 53, FirstOwn: 54 };

/** A shape is a list of boxes, each with these bytes. */
export const Box = {
  /** One of Paint. Ink and Paper are those of the look that is painted. */
  Paint: 0,
  /** From the left, top, right and bottom of the area: in 128ths of it, or if negative, `~inset` pixels. */
  Insets: 1,
  /** The radius of its corners, in 256ths of its shorter side. */
  Roundness: 5,
  Size: 6,
  /** Added to the paint of a shape's last box. */
  IsLast: 128,
};
