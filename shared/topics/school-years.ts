/** Every listed topic, under the year in which England's curriculum brings it. The 11s and 12s go with their tables. */
const of = (family: string, ...numbers: number[]): string[] => numbers.map((number) => `${family}-${number}`);

export const TOPICS_BY_YEAR = [
  ['add-1', 'take-1', 'within-10', 'within-20', ...of('count', 2, 5, 10), 'doubles'],
  [
    'count-3',
    'tens',
    'add-tens',
    'crossing-ten',
    ...of('times', 2, 5, 10),
    'times-2-5-10',
    ...of('table', 2, 5, 10),
  ],
  [
    ...of('count', 4, 8, 50, 100),
    'hundreds',
    ...of('times', 3, 4, 8),
    'times-3-4-8',
    ...of('table', 3, 4, 8),
  ],
  [
    ...of('count', 6, 7, 9, 11, 12, 25),
    ...of('times', 6, 7, 9, 11, 12),
    'times-6-7-9',
    ...of('table', 6, 7, 9, 11, 12),
  ],
];
