import { Origin, kindOf } from '../../../shared/engine/origin.ts';
import { Level, Size } from '../../../shared/engine/recipe.ts';
import { startGame } from '../actions/starting.ts';
import { guessAt } from '../maker.ts';
import { backTo, starredEntry } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Entry, View } from '../runtime/view.ts';
import { itemsOf } from '../runtime/wording.ts';
import { ownProfile } from '../saves.ts';

function sizes(origin: number, title: string): View {
  const kinds = ['6x8', '9x12', '12x16'].map((size) => kindOf(origin, size));
  const entries = itemsOf(words.labels.sizes).map((label, size): Entry => ({
    label,
    go: () => startGame(kinds[size]),
    note: kinds[size].substr(1),
  }));
  const onSelect = (size: Size): void => {
    if (kinds[size]) guessAt(kinds[size]);
  };
  onSelect(Size.Medium);
  return { title, entries: entries.concat([backTo(Screen.Topics)]), selected: Size.Medium, onSelect };
}

/** An entry for each topic from one up to another. */
function topicEntries(first: Level, end: Level): Entry[] {
  const profile = ownProfile();
  const entries: Entry[] = [];
  while (first < end) {
    const origin = first++ + Origin.PastLevel;
    const entry = starredEntry(profile, origin, () => sizes(origin, entry.label));
    entries.push(entry);
  }
  return entries;
}

function family(label: string, first: Level, end: Level): Entry {
  return {
    label,
    go: () => ({ title: label, entries: topicEntries(first, end).concat([backTo(Screen.Topics)]) }),
  };
}

export function topics(): View {
  'packed';
  const families = [
    family(words.titles.tables, Level.FirstTable, Level.Tens),
    family(words.titles.counting, Level.FirstTopic, Level.FirstTable),
  ];
  return {
    title: words.titles.topics,
    entries: families.concat(topicEntries(Level.Tens, Level.Tricky)).concat([backTo(Screen.More)]),
  };
}
