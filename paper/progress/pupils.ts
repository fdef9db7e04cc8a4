import type { PlayerProgress } from '../../shared/saves/backups/player-progress.ts';
import { printable } from '../../shared/text/quote.ts';
import type { Typeface } from '../typeface.ts';

/** A player among those of several backups. All its text is safe to print. */
export interface Pupil extends PlayerProgress {
  /** No other pupil has the same: the name or initials, and the backup's name if that is needed to tell. */
  label: string;
  backup: string;
}

export interface Source {
  name: string;
  players: PlayerProgress[];
}

type Unlabelled = Omit<Pupil, 'label'>;

const hasInitials = ({ name }: PlayerProgress): boolean => !/^\d$/.test(name);

function isInUse(player: PlayerProgress): boolean {
  return hasInitials(player) || player.games + player.records.length + Object.keys(player.sums).length > 0;
}

/** Anyone may have written a backup, and named its file. */
function madePrintable(player: PlayerProgress, backup: string): Unlabelled {
  return {
    ...player,
    name: printable(player.name),
    backup: printable(backup),
    stars: Object.fromEntries(
      Object.entries(player.stars).map(([topic, count]) => [printable(topic), count]),
    ),
    next: printable(player.next),
    records: player.records.map((record) => ({
      ...record,
      title: printable(record.title),
      factors: record.factors.map(printable),
    })),
  };
}

/** From the shortest to the most telling. */
function possibleLabels(pupil: Unlabelled, isOneBackup: boolean): string[] {
  const { name, backup } = pupil;
  const path = backup.replace(/\.json$/i, '');
  const withBackup = isOneBackup ? [] : [`${name} (${path.replace(/.*[/\\]/, '')})`, `${name} (${path})`];
  // Among many devices, "1" names nobody.
  return hasInitials(pupil) || isOneBackup ? [name, ...withBackup] : withBackup;
}

/** Every player of every backup, in the order given. Players are never joined: two children may share initials. */
export function pupilsOf(sources: Source[]): Pupil[] {
  const pupils = sources.flatMap(({ name, players }) =>
    players.filter(isInUse).map((player) => madePrintable(player, name)),
  );
  const choices = pupils.map((pupil) => possibleLabels(pupil, sources.length === 1));
  const uses = new Map<string, number>();
  for (const label of choices.flatMap((labels) => [...new Set(labels)]))
    uses.set(label, (uses.get(label) ?? 0) + 1);
  return pupils.map((pupil, place) => ({
    ...pupil,
    label: choices[place].find((label) => uses.get(label) === 1) ?? `${choices[place][0]} #${place + 1}`,
  }));
}

/** A label may hold a child's or a file's name, in a script that the font lacks. The pupil's place in the report then stands in. */
export function labelledForPrint(pupils: Pupil[], typeface: Typeface): Pupil[] {
  return pupils.map((pupil, place) => {
    const labels = [pupil.label, `${pupil.name} #${place + 1}`];
    return { ...pupil, label: labels.find((label) => typeface.canPrint(label)) ?? `#${place + 1}` };
  });
}

export function starsOf({ stars }: PlayerProgress): number {
  return Object.values(stars).reduce<number>((sum, count) => sum + count, 0);
}
