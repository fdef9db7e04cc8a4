export const MOST_IN_CLASS = 60;
/** In characters of a link, and again in bytes once it is unpacked. */
export const LARGEST_LINK = 100_000;
export const MOST_MAZES = 20;
export const MOST_TOPICS = 5;
export const LARGEST_CLASS_FILE = 50 * 2 ** 20;

export type Fault = 'damaged' | 'tooLarge' | 'later' | 'foreign';

/** A link or a class file that is refused. The page puts the fault into words. */
export class BadParcel extends Error {
  constructor(readonly fault: Fault) {
    super(fault);
  }
}
