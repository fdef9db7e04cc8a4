/** A pair of colours. The first seven are also the looks of a tile, each with a shape of its own. */
export const enum Look {
  Plain,
  Trail,
  Cursor,
  CursorUnlit,
  Goal,
  Refused,
  Route,
  Text,
  Quiet,
  Header,
  Status,
  Sum,
  Warning,
}

/** Added to a Look. */
export const Style = { LookBits: 15, Big: 16, Centred: 32 };

/** What a small screen can paint, besides the shapes of the looks of a tile. */
export const enum Shape {
  /** The mascot's, the size of a tile. */
  Face = Look.Route + 1,
  /** Only the paper of a look. */
  Band,
  /** Only a colour. */
  Box,
  Waving,
  Cheering,
}
