/** Every screen, and the one that Back leads to. */
export const PARENTS = {
  home: undefined,
  more: 'home',
  enter: 'more',
  original: 'more',
  how: 'more',
  me: 'home',
  class: 'home',
  check: 'home',
  'grown-ups': 'home',
  players: 'grown-ups',
  progress: 'grown-ups',
  own: 'grown-ups',
  teach: 'grown-ups',
  results: 'grown-ups',
  together: 'teach',
  install: 'grown-ups',
  handheld: 'grown-ups',
  busy: 'home',
  maze: 'home',
  pause: 'maze',
  help: 'maze',
  finish: 'home',
} as const;

export type Screen = keyof typeof PARENTS;

/** These are reached by playing. Each of the others has its name as an address. */
const OF_A_GAME: Screen[] = ['busy', 'maze', 'pause', 'help', 'finish'];

export function screenAmong(names: Iterable<string>): Screen | undefined {
  return ([...names] as Screen[]).find((name) => Object.hasOwn(PARENTS, name) && !OF_A_GAME.includes(name));
}

export function hasRound(screen: Screen): boolean {
  return OF_A_GAME.includes(screen) && screen !== 'busy';
}

export function depthOf(screen: Screen): number {
  const parent = PARENTS[screen];
  return parent ? depthOf(parent) + 1 : 0;
}

/** Whether it must be known who is playing. */
export function isForAChild(screen: Screen): boolean {
  return ['home', 'me', 'more', 'check'].includes(screen) || PARENTS[screen] === 'more';
}
