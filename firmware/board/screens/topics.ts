import { Room } from '#profile/layout.ts';
import { Origin, SIZE_NAMES, kindOf } from '../../../shared/engine/origin.ts';
import { Size } from '../../../shared/engine/recipe.ts';
import { startGame } from '../actions/starting.ts';
import { guessAt } from '../maker.ts';
import { backTo, detailOf, starredEntry } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import type { Entry, View } from '../runtime/view.ts';
import { itemsOf } from '../runtime/wording.ts';
import { ownProfile } from '../saves.ts';

function sizes(origin: number, name: string): View {
  const title = name.length > Room.BigLine ? words.titles.topics : name;
  const kinds = SIZE_NAMES.split(' ').map((size) => kindOf(origin, size));
  const entries = itemsOf(words.labels.sizes).map((label, size): Entry => ({
    label,
    go: () => startGame(kinds[size]),
    note: detailOf(kinds[size]),
  }));
  const onSelect = (size: Size): void => {
    if (kinds[size]) guessAt(kinds[size]);
  };
  onSelect(Size.Medium);
  return { title, entries: entries.concat([backTo(Screen.Topics)]), selected: Size.Medium, onSelect };
}

/** An entry for each origin from one up to another. */
function topicEntries(first: number, end: number): Entry[] {
  const profile = ownProfile();
  const entries: Entry[] = [];
  while (first < end) {
    const origin = first++;
    const entry = starredEntry(profile, origin, () => sizes(origin, entry.label));
    entries.push(entry);
  }
  return entries;
}

function family(label: string, first: number, end: number): Entry {
  return {
    label,
    go: () => ({ title: label, entries: topicEntries(first, end).concat([backTo(Screen.Topics)]) }),
  };
}

export function topics(): View {
  'packed';
  const families = [
    family(words.titles.tables, Origin.FirstTable, Origin.Tens),
    family(words.titles.counting, Origin.FirstTopic, Origin.FirstTable),
  ];
  return {
    title: words.titles.topics,
    entries: families.concat(topicEntries(Origin.Tens, Origin.End)).concat([backTo(Screen.More)]),
  };
}
