/** The report for a terminal, and for programs. */
import type { Wording } from '../paper/report/wording.ts';
import {
  type Cell,
  type Report,
  type Row,
  cellOf,
  factorsMet,
  percentWrong,
} from '../shared/classroom/report.ts';
import { OPERATIONS } from '../shared/engine/rules.ts';
import type { PlayerRecord } from '../shared/saves/backups/player-progress.ts';
import { printable } from '../shared/text/quote.ts';
import { percentRight } from '../shared/tutor/judge-game.ts';
import { textTable } from './text-table.ts';

/** Each operation, with its sums under it. */
function stepsTable(row: Row, wording: Wording): string[] {
  const { t } = wording;
  const columns = [...new Set(factorsMet([row]).flatMap((factor) => [factor[0], factor]))];
  if (!columns.length) return [];
  const cells = columns.flatMap((column): (Cell & { name: string })[] => {
    const name = column.length > 1 ? `  ${wording.sum(column)}` : wording.spoken(column);
    const crossing = row.crossingTen[column];
    return [
      { name, ...cellOf(row, column) },
      ...(crossing ? [{ name: `    ${t('crossingTen')}`, ...crossing }] : []),
    ];
  });
  const [heading, ...lines] = textTable([
    ['', t('right'), t('wrong'), '%'],
    ...cells.map((cell) => [cell.name, cell.right, cell.wrong, percentWrong(cell)].map(String)),
  ]);
  const remarks = cells.map(({ state }) =>
    state === 'tricky' ? t('needsHelp') : state === 'shaky' ? t('shaky') : '',
  );
  return [
    heading,
    ...lines.map((line, place) =>
      `${line}  ${remarks[place].replace(/^./, (first) => first.toLowerCase())}`.trimEnd(),
    ),
  ];
}

export function progressText(wording: Wording): string {
  const { t, report } = wording;
  const blocks = report.rows.map((row) => {
    const lines = [
      `${t('games')}: ${row.games}`,
      ...(row.needsHelp ? [t('needsHelp')] : []),
      ...wording.details(row).map((line) => line.join(': ')),
      `${t('next')}: ${wording.topic(row.next)} (${row.next})`,
      ...stepsTable(row, wording),
    ];
    return `${t('player')} ${row.label}\n${lines.map((line) => `  ${printable(line)}\n`).join('')}`;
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

function rowJson(row: Row): object {
  const tallies = (columns: string[]): object =>
    Object.fromEntries(
      columns.map((column) => {
        const { right, wrong, seconds } = cellOf(row, column);
        return [column, { right, wrong, seconds }];
      }),
    );
  const { trickyFacts, crossingTen, slowFacts, isGuessing, check, effort } = row;
  const { tried, helped, guessed, givenUp } = effort;
  const ofFacts = { facts: tallies(Object.keys(row.facts)), trickyFacts, crossingTen, slowFacts };
  const ofGames = { tried, helped, guessed, givenUp, percentRight: percentRight(effort), isGuessing, check };
  return {
    player: row.name,
    games: row.games,
    sums: tallies(factorsMet([row])),
    next: row.next,
    operations: tallies(OPERATIONS.split('')),
    tricky: row.tricky,
    stars: row.stars,
    records: row.records.map(recordJson),
    label: row.label,
    backup: row.backup,
    struggles: row.struggles || undefined,
    ...(row.isOfPage && { ...ofFacts, ...ofGames }),
    needsHelp: row.needsHelp,
  };
}

export function progressJson({ rows }: Report): string {
  return rows.map((row) => `${printable(JSON.stringify(rowJson(row)))}\n`).join('');
}
