/** How a board of some size is cut into tiles. */
export interface Tiling {
  tileWidth: number;
  tileHeight: number;
  left: number;
  top: number;
  /** A line less than Screen.MazeHeight if the board leaves room for big rules. */
  areaHeight: number;
  /** 2 for big digits. */
  scale: number;
  digitPitch: number;
  /** Where the digits start inside a tile. */
  inkLeft: number;
  inkTop: number;
}
