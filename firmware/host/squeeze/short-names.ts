/** For the two things that are abbreviated most often. The minifier keeps clear of them. */
export const BEST_NAMES = ['_', '$'];

/** Two variables that follow the code, so that a host can set them without a bundler. */
export const START_NAMES = { OWN_MAZE: '$4', OWN_CODE: '$5' };

/** What the game takes from the code that surrounds it. `unpack` undoes `compress`. */
export const OUTER_NAMES = { ...START_NAMES, unpack: '$0' };

const KINDS: Record<string, string> = { s: 'String', a: 'Array', t: 'ArrayBufferView' };

/**
 * The methods that board code calls most, each with a letter that stands for it on the board, and whether
 * strings, arrays and typed arrays have it. The minifier gives none of these letters to a property of ours.
 */
export const SHORT_METHODS = [
  'F forEach at',
  'I indexOf sat',
  'S substr s',
  'C charCodeAt s',
  'N includes s',
  'L split s',
  'O concat a',
  'P push a',
  'U subarray t',
  'Z slice a',
  'M map at',
  'J join a',
  'D padEnd s',
  'R repeat s',
  'X lastIndexOf s',
].map((row) => {
  const [letter, name, kinds] = row.split(' ');
  return { letter, name, kinds: Array.from(kinds, (kind) => KINDS[kind]) };
});
