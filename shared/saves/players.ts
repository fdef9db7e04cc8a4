/** A player's initials, count of games and stars, which share one entry of the log. */
import { type Bytes, numberAt, overwritten } from '../engine/bytes.ts';
import { Key, PLAYERS, type Saves, Slot, gameKey, keyOf } from './keys.ts';
import { load, store } from './log.ts';
import { clearRecords } from './records.ts';

export const Profile = { NameLength: 3, GamesPlace: 1, StarsStart: 6 };

export function currentPlayer(saves: Saves): number {
  const player = load(saves, Key.Player).charCodeAt(0);
  // A power cut may have come between removing a player and choosing another.
  return player < PLAYERS && nameIn(profileOf(saves, player)) ? player : 0;
}

export function profileOf(saves: Saves, player: number): Bytes {
  return load(saves, keyOf({ player }, Slot.Profile));
}

/** "" for none. The first player needs none, and any other is there only if they have one. */
export function nameIn(profile: Bytes): string {
  return profile.substr(0, Profile.NameLength).split('\0')[0];
}

export function gamesIn(profile: Bytes): number {
  return numberAt(profile, Profile.GamesPlace);
}

export function starsIn(profile: Bytes, origin: number): number {
  return profile.charCodeAt(Profile.StarsStart + origin) & 3;
}

/** Returns false if the log is full. */
export function rename(saves: Saves, player: number, name: string): boolean {
  const profile = overwritten(profileOf(saves, player), 0, name.padEnd(Profile.NameLength, '\0'));
  return store(saves, keyOf({ player }, Slot.Profile), profile);
}

/** The name goes last, so that a power cut leaves nothing for a new player to inherit. */
export function removePlayer(saves: Saves): void {
  clearRecords(saves);
  store(saves, gameKey(saves), '');
  store(saves, Key.FirstStruggles + saves.player, '');
  for (let slot = Slot.RecordsEnd; slot < Key.PerPlayer; slot++) store(saves, keyOf(saves, slot), '');
}
