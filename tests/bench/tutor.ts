/** Model children, whose figures docs/play/tutor.md gives. Seeded, so every machine gives the same. */
import { REVIEW } from '../../shared/tutor/path.ts';
import { mean } from '../support/maze-measures.ts';
import { JOURNEYS, journey, namingMeasures, slowMeasures } from '../support/tutor-measures.ts';
import { type Measurement, atMost } from './measurement.ts';

const CHILDREN_A_JOURNEY = 10;
/** Three on each of England's 190 school days. */
const GAMES_A_YEAR = 570;
const YEARS = [1, 2, 3, 4, 5];

const atLeast = (measure: string, share: number, target: number): Measurement => ({
  measure,
  value: 100 * share,
  unit: '%',
  target,
  better: 'higher',
});

async function measureJourney(name: string, kind): Promise<Measurement[]> {
  const all = [];
  for (let seed = 0; seed < CHILDREN_A_JOURNEY; seed++) all.push(await journey(kind, seed));
  const meanOf = (count): number => Math.round(mean(all.map(count)));
  const byYear = YEARS.map((year) =>
    meanOf(({ stages }) => stages.filter((stage) => stage.year === year).length),
  );
  const reviews = meanOf(({ child }) => child.entries.filter(({ stage }) => stage === REVIEW).length);
  const bytes = meanOf(({ child }) => JSON.stringify(child.entries).length / child.entries.length);
  return [
    atMost(
      `Mazes of a child who is ${name} (by year ${byYear.join(' ')}; ${reviews} reviews)`,
      meanOf(({ stages }) => stages.length),
      undefined,
      '',
    ),
    atMost(`A school year of their games`, (bytes * GAMES_A_YEAR) / 1000, 1000, 'KB'),
  ];
}

export async function measureTutor(): Promise<Measurement[]> {
  const { named, falseAlarms, secure, stillTricky } = await namingMeasures(1000, [6, 7, 8, 9], 40);
  const slow = await slowMeasures(1000, 40);
  const rows = [
    atLeast('Unknown facts named in five mazes', named, 90),
    atMost('False alarms a child', falseAlarms, 0.2, ''),
    atMost('Unknown facts called secure', 100 * secure, undefined, '%'),
    atMost('Still tricky five mazes after they are learnt', 100 * stillTricky, undefined, '%'),
    atLeast('Slow facts named in five mazes with doors', slow.named, 90),
  ];
  for (const [name, kind] of Object.entries(JOURNEYS)) rows.push(...(await measureJourney(name, kind)));
  return rows;
}
