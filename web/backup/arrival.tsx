/** What became of one child of a backup, and the way to say that it is someone else. */
import type { VNode } from 'preact';
import type { Child } from '../../shared/journal/journal.ts';
import { logsAmong, ownedBy } from '../../shared/journal/match.ts';
import type { Arrival, Choice } from '../../shared/journal/restore.ts';
import { nameOf } from '../views/player.tsx';
import type { Restoring } from './restoring.ts';
import type { BackupWords } from './words.ts';

export interface Candidate {
  child: Child;
  games: number;
  hasLog: boolean;
}

interface Props {
  t: BackupWords;
  arrival: Arrival;
  restoring: Restoring;
  /** Those who were here before the restore. */
  candidates: Candidate[];
  onChoice: (choice: Choice) => void;
}

export function arrivalText(t: BackupWords, { to, isNew, games, isChanged }: Arrival): string {
  const key = isNew ? 'added' : games > 0 ? 'addedTo' : isChanged ? 'updated' : 'unchanged';
  return t(key, { name: nameOf(t, to), count: games });
}

export function ArrivalChoice({ t, arrival, restoring, candidates, onChoice }: Props): VNode {
  const { from, to, isNew } = arrival;
  const isLog = typeof restoring.backed === 'string';
  const options: { label: string; choice: Choice }[] = [{ label: t('newChild'), choice: {} }];
  for (const { child, games, hasLog } of candidates) {
    const name = t('withGames', { name: nameOf(t, child), count: games });
    options.push({ label: t('sameChild', { name }), choice: { to: child.id, replaces: false } });
    if (isLog && hasLog)
      options.push({ label: t('laterLog', { name }), choice: { to: child.id, replaces: true } });
  }
  const replaces =
    isLog &&
    logsAmong(ownedBy(to, restoring.restored.journal.entries)).some(
      (log) => log.restored === restoring.restored.undo.stamp && log.replaces.length,
    );
  const chosen = Math.max(
    0,
    options.findIndex(({ choice }) => choice.to === to.id && choice.replaces === replaces),
  );
  const isNamesake =
    isNew &&
    !!from.name &&
    candidates.some(({ child }) => child.name.toUpperCase() === from.name.toUpperCase());
  return (
    <div class="arrival">
      {isNamesake && <p class="note warning">{t('sameName', { name: from.name })}</p>}
      <label class="field">
        {t('who', { name: nameOf(t, from) })}
        <span class="whole-choice" data-chosen={options[chosen].label}>
          <select
            value={chosen}
            onChange={(event) => onChoice(options[event.currentTarget.selectedIndex].choice)}
          >
            {options.map(({ label }, place) => (
              <option key={place} value={place}>
                {label}
              </option>
            ))}
          </select>
        </span>
      </label>
    </div>
  );
}
