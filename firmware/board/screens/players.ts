import { byte } from '../../../shared/engine/bytes.ts';
import { Key, PLAYERS } from '../../../shared/saves/keys.ts';
import { store } from '../../../shared/saves/log.ts';
import { Profile, nameIn, profileOf, removePlayer, rename } from '../../../shared/saves/players.ts';
import { Headroom } from '../../../shared/saves/tidying.ts';
import { makeRoom } from '../actions/tidying.ts';
import { backTo } from '../phrases.ts';
import { Screen } from '../runtime/screen.ts';
import { speller } from '../runtime/speller.ts';
import type { Action, Entry, View } from '../runtime/view.ts';
import { fill } from '../runtime/wording.ts';
import { saves } from '../saves.ts';

function become(player: number): Action {
  makeRoom(Headroom.Menu);
  // Whoever plays alone leaves this unwritten, and so goes straight back to their game at each start.
  if (player !== saves.player) store(saves, Key.Player, byte(player));
  saves.player = player;
  return Screen.Home;
}

/** A power cut may have left records with no name in a free place. */
function emptyPlace(player: number): void {
  const chosen = saves.player;
  saves.player = player;
  removePlayer(saves);
  saves.player = chosen;
}

function askName(player: number): View {
  const onDone = (letters: string): Action | string => {
    const name = letters.split(' ').join('');
    if (!name) return words.lines.noLetter;
    for (let other = 0; other < PLAYERS; other++)
      if (other !== player && nameIn(profileOf(saves, other)) === name) return words.lines.nameTaken;
    makeRoom(Headroom.Play);
    if (player !== saves.player) emptyPlace(player);
    return rename(saves, player, name) ? become(player) : words.lines.memoryFull;
  };
  return speller(
    words.titles.initials,
    ' ABCDEFGHIJKLMNOPQRSTUVWXYZ',
    () => Profile.NameLength,
    onDone,
    Screen.Players,
  );
}

function remove(): Action {
  makeRoom(Headroom.Play);
  removePlayer(saves);
  become(0);
  return Screen.Players;
}

/** Those who are there, one free place, and what can be done to the player who is chosen. */
export function players(): View {
  'packed';
  const entries: Entry[] = [];
  let free: Entry[] = [];
  let selected = 0;
  for (let place = 0; place < PLAYERS; place++) {
    const player = place;
    const label = nameIn(profileOf(saves, player)) || (player ? '' : words.labels.firstPlayer);
    if (player === saves.player) selected = entries.length;
    if (label) entries.push({ label, go: () => become(player) });
    else if (!free.length) free = [{ label: words.entries.newPlayer, go: () => askName(player) }];
  }
  const name = entries[selected].label;
  return {
    title: words.sides.players,
    entries: entries.concat(free).concat([
      { label: words.entries.rename, go: () => askName(saves.player), note: name },
      {
        label: words.entries.remove,
        confirm: fill(words.texts.remove, [name]),
        note: words.texts.noUndo,
        go: remove,
      },
      backTo(),
    ]),
    selected,
  };
}
