/** A backup knows only initials, so the teacher says whose each player is. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pupil as Player } from '../../paper/progress/pupils.ts';
import { nameOf, present } from '../../shared/classroom/class.ts';
import type { Folder } from '../../shared/classroom/results.ts';
import { Notes, Select, options } from '../views/fields.tsx';
import type { CardProps } from './desk.ts';
import { addFolders, announceFolders } from './folders.ts';
import { today } from './kept-classes.ts';

export function GiveBackups({
  desk: { t },
  klass,
  players,
}: Omit<CardProps, 'edit'> & { players: Player[] }): VNode {
  const [owners, setOwners] = useState(new Map<Player, string>());
  const [outcome, setOutcome] = useState<{ done?: string; problem?: string }>({});
  const pupils = present(klass);
  const gifts = players.flatMap((player) =>
    pupils.filter(({ number }) => `${number}` === owners.get(player)).map((pupil) => ({ player, pupil })),
  );
  async function give(): Promise<void> {
    const folders = gifts.map(({ pupil, player: { games, sums, tricky, trickyFacts = [] } }): Folder => {
      const totals = { day: today(), games, sums, tricky: [...trickyFacts, ...tricky] };
      return { number: pupil.number, games: [], handhelds: [totals] };
    });
    try {
      await addFolders(klass.id, folders);
      announceFolders();
      setOutcome({ done: t('given', { names: gifts.map(({ pupil }) => nameOf(pupil)).join(', ') }) });
    } catch (error) {
      setOutcome({ problem: t('failed', { cause: (error as Error).message }) });
    }
  }
  return (
    <>
      <div class="teach-grid" translate={false}>
        {players.map((player) => (
          <Select
            key={player.label}
            label={t('giveTo', { name: player.label })}
            value={owners.get(player) ?? ''}
            onChange={(number) => setOwners(new Map(owners).set(player, number))}
          >
            <option value="">{t('notInClass')}</option>
            {options(pupils.map((pupil) => [`${pupil.number}`, nameOf(pupil)]))}
          </Select>
        ))}
        <button class="primary" disabled={!gifts.length} onClick={() => void give()}>
          {t('give')}
        </button>
      </div>
      <Notes lines={[outcome.done]} />
      <Notes isProblem lines={[outcome.problem]} />
    </>
  );
}
