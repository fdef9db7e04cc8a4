/** Model children, whose figures docs/play/tutor.md gives. Seeded, so every machine gives the same. */
import { STAGES } from '../../shared/topics/stages.ts';
import { mean } from '../support/maze-measures.ts';
import { SLIP_RATES, journey, namingMeasures } from '../support/tutor-measures.ts';
import { type Measurement, atMost } from './measurement.ts';

export function measureTutor(): Measurement[] {
  const { named, falseAlarms, secure, stillTricky } = namingMeasures(1000, [6, 7, 8, 9], 40);
  const journeys = Object.entries(SLIP_RATES).flatMap(([name, rate]) => {
    const all = Array.from({ length: 50 }, (_, seed) => journey(rate, seed, 40));
    const byStage = STAGES.map((_, place) => Math.round(mean(all.map((mazes) => mazes[place]))));
    return atMost(
      `Mazes of a ${name} child (${byStage.join(' ')})`,
      mean(all.flat()) * STAGES.length,
      undefined,
      '',
    );
  });
  return [
    {
      measure: 'Unknown facts named in five mazes',
      value: 100 * named,
      unit: '%',
      target: 90,
      better: 'higher',
    },
    atMost('False alarms a child', falseAlarms, 0.2, ''),
    atMost('Unknown facts called secure', 100 * secure, undefined, '%'),
    atMost('Still tricky five mazes after they are learnt', 100 * stillTricky, undefined, '%'),
    ...journeys,
  ];
}
