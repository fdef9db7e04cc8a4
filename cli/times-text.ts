import type { Bytes } from '../shared/engine/bytes.ts';
import type { PlayerProgress, PlayerRecord } from '../shared/saves/backups/player-progress.ts';
import { playersIn } from '../shared/saves/backups/log-players.ts';
import { lastErrorIn } from '../shared/saves/backups/log-records.ts';
import { formatTime } from '../shared/engine/time-text.ts';
import { textTable } from './text-table.ts';

export interface Times {
  players: Pick<PlayerProgress, 'name' | 'records'>[];
  /** Whether the device has several players. The times of someone who plays alone need no name. */
  isShared: boolean;
  /** The last error that the firmware logged. */
  error: string | undefined;
}

export function timesIn(log: Bytes): Times {
  const players = playersIn(log);
  return { players, isShared: players.length > 1, error: lastErrorIn(log) };
}

function table(records: PlayerRecord[]): string[] {
  return textTable([
    ['Maze', 'Previous', 'Best', '2nd', '3rd', '4th', '5th'],
    ...records.map(({ title, previous, best }) => [
      title,
      previous ? formatTime(previous) : '-',
      ...best.map(formatTime),
    ]),
  ]);
}

/** A line for each best time. */
function listWithFactors(records: PlayerRecord[]): string[] {
  const runs = records.flatMap(({ title, best, factors }) =>
    best.map((tenths, rank) => ({
      cells: [rank ? '' : title, formatTime(tenths)],
      rules: factors[rank] || '-',
    })),
  );
  const rows = [{ cells: ['Maze', 'Best'], rules: 'Factors' }, ...runs];
  return textTable(rows.map(({ cells }) => cells)).map((line, row) => `${line}  ${rows[row].rules}`);
}

export function timesText({ players, isShared, error }: Times, withFactors = false): string[] {
  const blocks = players
    .filter(({ records }) => records.length)
    .flatMap(({ name, records }, place) => [
      ...(isShared ? [...(place ? [''] : []), `Player ${name}`] : []),
      ...(withFactors ? listWithFactors(records) : table(records)),
    ]);
  return [...blocks, ...(error ? [`Last firmware error: ${error}`] : [])];
}

export function timesJson({ players, isShared, error }: Times, withFactors = false): string[] {
  const seconds = (tenths: number): number => tenths / 10;
  const lines = players.flatMap(({ name, records }) =>
    records.map(({ title, previous, best, factors }) => ({
      title,
      previous: previous ? seconds(previous) : null,
      best: best.map(seconds),
      ...(withFactors && { factors: factors.map((rules) => rules || null) }),
      ...(isShared && { player: name }),
    })),
  );
  return [...lines, ...(error ? [{ error }] : [])].map((line) => JSON.stringify(line));
}
