/** Where `poll` in machine-code.ts keeps what it has read from the shield. */
export const Poll = {
  /** Two bytes: the shield's description of itself, then its buttons, each 0 while it is down. */
  Answer: 0,
  /** The next place in the queue. */
  Head: 2,
  /** The first that JavaScript has not taken. */
  Tail: 3,
  /** Four bytes: the buttons that were down at the last four readings, latest first. */
  Held: 4,
  /** A ring, with the buttons that went down at each reading where any did. */
  Queue: 8,
  QueueSize: 64,
  Size: 72,
  /** In place of the buttons, when the shield has stopped answering. */
  ShieldGone: 128,
};

/** Each button's bit, in the order of Switch. */
export const BUTTON_BITS = [2, 4, 1, 8, 16, 32, 64];
