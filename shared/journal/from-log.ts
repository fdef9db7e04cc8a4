/** A save log as a journal. Its ids are made from its content, so that two tabs that read it at once agree. */
import { logOf, openLog } from '../saves/backups/log-in-memory.ts';
import { placesIn, playersIn } from '../saves/backups/log-players.ts';
import { originName, titleOf } from '../saves/backups/log-records.ts';
import { continues } from '../saves/backups/merge-logs.ts';
import { sentIn } from '../saves/backups/sent-mark.ts';
import { type Bytes, numberAt } from '../engine/bytes.ts';
import { decodeRecipe } from '../engine/code.ts';
import { Origin, Trait, hasTrait, kindFrom, kindOf, originIn, originOf } from '../engine/origin.ts';
import { mazeFileText } from '../maze-files/maze-text.ts';
import { type Saves, Slot, gameKey, keyOf } from '../saves/keys.ts';
import { Log, load } from '../saves/log.ts';
import { nameIn, profileOf } from '../saves/players.ts';
import { decodeMaze, savedCode, savedOrigin } from '../saves/saved-game.ts';
import { crc32 } from '../text/latin1.ts';
import type { GameInHand, Journal, LogEntry } from './journal.ts';

const FINGERPRINT_BITS = 0xffff;

const hashOf = (bytes: Bytes): string => crc32(bytes).toString(36);

/** Nothing if the board would drop it too. */
function savedMaze(saves: Saves, saved: Bytes): { kind: string; maze?: string } | undefined {
  const origin = savedOrigin(saved);
  if (origin === Origin.Figure1) return { kind: kindOf(origin) };
  if (origin === Origin.OwnMaze) {
    const packed = load(saves, gameKey(saves) + 1);
    const maze = decodeMaze(packed);
    return (
      maze && { kind: kindOf(origin, `${crc32(packed) & FINGERPRINT_BITS}`), maze: mazeFileText({ maze }) }
    );
  }
  const recipe = decodeRecipe(savedCode(saved));
  return recipe && { kind: kindFrom(origin >= Origin.Tricky ? originOf(recipe) : origin, recipe) };
}

function gameIn(saves: Saves, child: string, now: number): GameInHand | undefined {
  const saved = load(saves, gameKey(saves));
  const found = saved && savedMaze(saves, saved);
  if (!found) return undefined;
  const origin = originIn(found.kind);
  return {
    id: `saved-${hashOf(saved + found.kind)}-${saves.player}`,
    child,
    at: now,
    title: titleOf(found.kind),
    ...(hasTrait(found.kind, Trait.Stars) && { topic: originName(origin) }),
    code: savedCode(saved),
    ...(found.maze && { maze: found.maze }),
    from: btoa(saved),
    moves: '',
    ms: numberAt(saved, 0) * 100,
  };
}

/** A first player who has no name and has done nothing is nobody, unless somebody is known to have played. */
export function journalOfLog(log: Bytes, now: number, wasPlayed = false): Journal {
  const journal: Journal = { children: [], entries: [], inHand: [] };
  const places = placesIn(log);
  playersIn(log).forEach((progress, place) => {
    const saves = openLog(log, places[place]);
    const id = `log-${hashOf(log)}-${saves.player}`;
    const sent = sentIn(saves);
    const child = sent?.child ?? id;
    const name = nameIn(profileOf(saves, saves.player)) && progress.name;
    const game = gameIn(saves, child, now);
    const hasPlayed =
      game || progress.games + progress.records.length + Object.keys(progress.sums).length > 0;
    if (!name && !hasPlayed && !(wasPlayed && places.length === 1)) return;
    // Whatever is said of the child on the page is later.
    journal.children.push({ id: child, at: 0, name, picture: saves.player });
    const at = Math.max(now, (sent?.until ?? 0) + 1);
    const entry = { id, child, at, progress, log: btoa(log), player: saves.player, replaces: [] };
    journal.entries.push({ type: 'log', ...entry, ...(sent && { sent }) });
    if (game) journal.inHand.push(game);
  });
  return journal;
}

/** A removal leaves an empty profile in the log, which stays there until the log is tidied. */
function removalsIn(log: Bytes, player: number): number {
  const removal = logOf([{ key: keyOf({ player }, Slot.Profile), payload: '' }]);
  return log.split(removal.substr(Log.DataStart, Log.HeaderSize)).length;
}

/** Whether the player in this place is the same one as in an earlier state of the log. */
export function isStillIn(later: Bytes, earlier: Bytes, player: number): boolean {
  return continues(later, earlier) && removalsIn(later, player) === removalsIn(earlier, player);
}

function workIn({ progress }: LogEntry): number {
  return Object.values(progress.sums).reduce((sum, { right, wrong }) => sum + right + wrong, progress.games);
}

/** Whether one is a later state of the other. Tidying hides that, unless the log was made from a journal. */
export function followsOn(later: LogEntry, earlier: LogEntry): boolean {
  if (later.player !== earlier.player || later.id === earlier.id) return false;
  if (isStillIn(atob(later.log), atob(earlier.log), later.player)) return true;
  if (!later.sent || later.sent.at !== earlier.sent?.at || later.sent.child !== earlier.sent.child)
    return false;
  const gain = workIn(later) - workIn(earlier);
  return gain ? gain > 0 : later.id > earlier.id && !continues(atob(earlier.log), atob(later.log));
}
