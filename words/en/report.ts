import { FEWEST_STEPS, HELP_FROM, SHAKY_FROM } from '../../paper/progress/heat-map.ts';

export const report = {
  heading: 'Progress',
  about: 'Each number is the percentage of steps that were wrong.',
  players: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
  player: 'Player',
  backup: 'Backup',
  games: 'Games',
  stars: 'Stars',
  best: 'Best time',
  next: 'Practise next',
  tricky: 'Tricky sums',
  right: 'Right',
  wrong: 'Wrong',
  wholeClass: 'Whole class',
  total: 'In all',
  operations: { '+': 'plus', '-': 'minus', x: 'times', '/': 'divide' },
  legend: {
    few: `under ${FEWEST_STEPS} steps`,
    secure: `secure: under ${SHAKY_FROM}%`,
    shaky: `shaky: from ${SHAKY_FROM}%`,
    help: `needs help: from ${HELP_FROM}%`,
  },
  remarks: { shaky: 'shaky', help: 'needs help' },
  leftOut: (count: number): string =>
    `Factors left out for room: ${count}. Where they need help, they stand at the right.`,
  repeat: (name: string, sameAs: string): string =>
    `${name} is not counted again: ${sameAs} holds all that it does.`,
  tooMany: (count: number, most: number): string =>
    `One page holds ${most} players, and these backups have ${count}. Choose fewer backups, or the CSV.`,
};
