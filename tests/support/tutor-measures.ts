/** What the tutor makes of model children. All of it is seeded. */
import { factsThatAre, factsToAsk, knownFacts, trickyFacts } from '../../shared/tutor/knowledge.ts';
import { trickyOrder } from '../../shared/tutor/needs.ts';
import { WINS_A_STAGE, nextOnPath, placeOnPath } from '../../shared/tutor/path.ts';
import { STAGES } from '../../shared/topics/stages.ts';
import { factFrom } from '../../shared/mazes/facts.ts';
import { ModelChild } from './model-child.ts';

/** The chance of a slip at each step of a topic's first maze. Each maze of the topic takes a tenth off it. */
export const SLIP_RATES = { quick: 0.03, usual: 0.12, struggling: 0.3 };

/** Children who lack x6, x7 and x8 of a table play it, or their tricky sums if they have any; then they learn them. */
export function namingMeasures(children, tables, pool) {
  const totals = { named: 0, falseAlarms: 0, secure: 0, stillTricky: 0, stillAsked: 0 };
  for (let seed = 0; seed < children; seed++) {
    const child = new ModelChild(seed, pool);
    const table = tables[seed % tables.length];
    const unknown = [6, 7, 8].map((other) => factFrom(other, table));
    const share = (facts) => facts.filter((fact) => unknown.includes(fact)).length / unknown.length;
    const playFive = () => {
      for (let maze = 0; maze < 5; maze++)
        child.play(trickyOrder(child.entries, child.day) ?? { name: `times-${table}` });
      return knownFacts(child.entries);
    };
    child.isUnknown = (fact) => unknown.includes(fact);
    const before = playFive();
    totals.named += share(trickyFacts(before));
    totals.falseAlarms += trickyFacts(before).filter((fact) => !unknown.includes(fact)).length;
    totals.secure += share(factsThatAre(before, 'secure'));
    child.isUnknown = () => false;
    const after = playFive();
    totals.stillTricky += share(trickyFacts(after));
    totals.stillAsked += share(factsToAsk(after, child.day));
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / children]));
}

/** From the first maze to the last win, taking every easier maze that is offered. Gives the mazes of each stage. */
export function journey(slipRate, seed, pool) {
  const child = new ModelChild(seed, pool);
  const mazes = STAGES.map(() => 0);
  for (let place; (place = placeOnPath({}, child.entries)).wins.at(-1) < WINS_A_STAGE;) {
    const next = nextOnPath({}, child.entries);
    const { topic, size, stage } = next.easier ?? next;
    child.slipRate = slipRate * 0.9 ** child.entries.filter((entry) => entry.topic === topic).length;
    child.play({ name: topic, size }, { stage });
    mazes[place.here]++;
  }
  return mazes;
}
