/** The first four are the same as Direction. Those after Fire are only on a board with HAS_BACK_BUTTONS. */
export const enum Switch {
  Up,
  Down,
  Left,
  Right,
  Fire,
  Back,
  Menu,
}
