/** How often a player's steps with one factor were allowed, and how often refused. */
export interface Tally {
  right: number;
  wrong: number;
}

/** Times are in tenths of a second. */
export interface PlayerRecord {
  /** In English. */
  title: string;
  /** 0 if nobody has finished yet. */
  previous: number;
  /** Up to five, fastest first. */
  best: number[];
  /** The factors that each best time was set with. Empty text where that is not known. */
  factors: string[];
}

/** All that a log knows of one of its players. */
export interface PlayerProgress {
  /** Initials, or "1" to "4" if there are none. */
  name: string;
  /** Whether the device is set to this player. */
  isCurrent?: boolean;
  games: number;
  /** Games, finished or not, with more slips than steps. Left out if there were none. */
  struggles?: number;
  /** By the name of a level or a topic. */
  stars: Record<string, 1 | 2 | 3>;
  records: PlayerRecord[];
  /** By factor, such as "+4" or "x7". */
  sums: Record<string, Tally>;
  /** The weakest factors first. */
  tricky: string[];
  /** The name of the level or topic to practise next. */
  next: string;
}
