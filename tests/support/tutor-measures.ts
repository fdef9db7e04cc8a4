/** What the tutor makes of model children. All of it is seeded. */
import { factFrom, pairOf } from '../../shared/mazes/facts.ts';
import { tablesOf } from '../../shared/topics/level-names.ts';
import { thoseThatAre } from '../../shared/tutor/facts.ts';
import { judge } from '../../shared/tutor/judge.ts';
import { easierMaze, nextMaze } from '../../shared/tutor/next.ts';
import { pathOf } from '../../shared/tutor/path.ts';
import { trickyOrder } from '../../shared/tutor/practice.ts';
import { ModelChild } from './model-child.ts';

/** The chance of a slip at each step of a stage's first maze. Each maze of the stage takes a tenth off it. */
export const JOURNEYS = {
  quick: { firstRate: 0.03 },
  usual: { firstRate: 0.12 },
  struggling: { firstRate: 0.3 },
  'lacking three facts a table': { firstRate: 0.03, lacks: [6, 7, 8] },
};
/** A fact that is lacked is learnt once it has been missed, and so explained, this often. */
const SLIPS_TO_LEARN = 6;
const MAZES_A_DAY = 3;
const SLOW_ENTRIES = [
  [6, 7, 8],
  [3, 7, 9],
  [4, 8, 12],
];

/** Children who lack x6, x7 and x8 of a table play it, or their tricky sums if they have any; then they learn them. */
export async function namingMeasures(children, tables, pool) {
  const totals = { named: 0, falseAlarms: 0, secure: 0, stillTricky: 0 };
  for (let seed = 0; seed < children; seed++) {
    const child = new ModelChild(seed, {}, pool);
    const table = tables[seed % tables.length];
    const unknown = [6, 7, 8].map((other) => factFrom(other, table));
    const share = (facts) => facts.filter((fact) => unknown.includes(fact)).length / unknown.length;
    const playFive = async () => {
      for (let maze = 0; maze < 5; maze++)
        await child.play(trickyOrder(judge(child.entries), child.day) ?? { name: `times-${table}` });
      return judge(child.entries);
    };
    child.isUnknown = (fact) => unknown.includes(fact);
    const { trickyFacts, facts } = await playFive();
    totals.named += share(trickyFacts);
    totals.falseAlarms += trickyFacts.filter((fact) => !unknown.includes(fact)).length;
    totals.secure += share(thoseThatAre(facts, 'secure'));
    child.isUnknown = () => false;
    totals.stillTricky += share((await playFive()).trickyFacts);
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / children]));
}

/**
 * Children who are right, but take 9 s over three facts of a table, play five of its mazes with doors. Gives the
 * share of those facts that are then called slow, and how many others are.
 */
export async function slowMeasures(children, pool) {
  let [named, others] = [0, 0];
  for (let seed = 0; seed < children; seed++) {
    const table = 6 + (seed % 4);
    const slow = SLOW_ENTRIES[seed % SLOW_ENTRIES.length].map((other) => factFrom(other, table));
    const child = new ModelChild(
      seed,
      { slipRate: 0, secondsToType: (fact) => (slow.includes(fact) ? 9 : 3) },
      pool,
    );
    for (let maze = 0; maze < 5; maze++) await child.play({ name: `times-${table}`, twist: 'doors' });
    const { slowFacts } = judge(child.entries);
    named += slowFacts.filter((fact) => slow.includes(fact)).length / slow.length;
    others += slowFacts.filter((fact) => !slow.includes(fact)).length;
  }
  return { named: named / children, others: others / children };
}

/** From the first maze to the last prize, taking every easier maze that is offered. Each maze is noted under its stage. */
export async function journey({ firstRate, lacks = [], age }, seed) {
  const child = new ModelChild(seed, { age });
  const stages = [];
  for (let path; !(path = pathOf(child, child.entries)).isDone;) {
    const wanted = easierMaze(child, child.entries) ?? nextMaze(child, child.entries, child.day);
    const { facts } = judge(child.entries);
    const tables = [...stages, path.here].flatMap(({ topic }) => tablesOf(topic));
    const isLacked = ([one, other]) => tables.includes(one) && lacks.includes(other);
    child.isUnknown = (fact) =>
      [pairOf(fact), pairOf(fact).reverse()].some(isLacked) && (facts[fact]?.wrong ?? 0) < SLIPS_TO_LEARN;
    child.slipRate = firstRate * 0.9 ** child.entries.filter(({ stage }) => stage === wanted.stage).length;
    await child.play(wanted);
    stages.push(path.here);
    if (stages.length % MAZES_A_DAY === 0) child.day++;
  }
  return { child, stages };
}
