import { achievements } from '../paper/progress/achievements.ts';
import { OPERATIONS, type Operation, cellFor, cellOf, factorsMet } from '../paper/progress/heat-map.ts';
import type { Pupil } from '../paper/progress/pupils.ts';
import { PROGRESS_WORDS } from '../paper/progress/words.ts';
import { levelTitle, schoolSigns } from '../paper/words.ts';
import type { Language } from '../words/languages.ts';
import type { PlayerRecord } from '../shared/saves/backups/player-progress.ts';
import { textTable } from './text-table.ts';

/** Each operation, with its factors under it. */
function stepsTable(pupil: Pupil, lang: Language, region?: string): string[] {
  const words = PROGRESS_WORDS[lang];
  const factors = factorsMet([pupil]);
  const columns = [...new Set(factors.flatMap((factor) => [factor[0], factor]))];
  if (!columns.length) return [];
  const rows = columns.flatMap((column) => {
    const name = words.operations[column as Operation] ?? `  ${schoolSigns(column, lang, region)}`;
    const crossing = pupil.crossingTen?.[column];
    const row = { name, ...cellFor(pupil, column) };
    return crossing ? [row, { name: `    ${words.crossingTen}`, ...cellOf([crossing]) }] : [row];
  });
  const [heading, ...lines] = textTable([
    ['', words.right, words.wrong, '%'],
    ...rows.map(({ name, right, wrong, percent }) => [name, right, wrong, percent].map(String)),
  ]);
  const remarks = rows.map(({ heat }) =>
    heat === 'help' || heat === 'shaky' ? `  ${words.remarks[heat]}` : '',
  );
  return [heading, ...lines.map((line, place) => line + remarks[place])];
}

export function progressText(pupils: Pupil[], lang: Language, region?: string): string {
  const words = PROGRESS_WORDS[lang];
  const blocks = pupils.map((pupil) => {
    const lines = [
      `${words.games}: ${pupil.games}`,
      ...achievements(pupil, lang, region).map(([heading, list]) => `${heading}: ${list}`),
      `${words.next}: ${levelTitle(pupil.next, lang)} (${pupil.next})`,
      ...stepsTable(pupil, lang, region),
    ];
    return `${words.player} ${pupil.label}\n${lines.map((line) => `  ${line}\n`).join('')}`;
  });
  return blocks.join('\n');
}

/** In seconds. */
function recordJson({ title, previous, best, factors }: PlayerRecord): object {
  return {
    title,
    previous: previous ? previous / 10 : null,
    best: best.map((tenths) => tenths / 10),
    factors,
  };
}

export function progressJson(pupils: Pupil[]): string {
  const lines = pupils.map((pupil) => {
    const tallies = (columns: readonly string[]): object =>
      Object.fromEntries(
        columns.map((column) => {
          const { right, wrong } = cellFor(pupil, column);
          return [column, { right, wrong }];
        }),
      );
    return {
      player: pupil.name,
      games: pupil.games,
      sums: tallies(factorsMet([pupil])),
      next: pupil.next,
      operations: tallies(OPERATIONS),
      tricky: pupil.tricky,
      stars: pupil.stars,
      records: pupil.records.map(recordJson),
      label: pupil.label,
      backup: pupil.backup,
      struggles: pupil.struggles || undefined,
      facts: pupil.facts && tallies(Object.keys(pupil.facts)),
      trickyFacts: pupil.trickyFacts,
      crossingTen: pupil.crossingTen,
    };
  });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}
