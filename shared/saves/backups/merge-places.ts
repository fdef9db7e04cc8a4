/** A board that started afresh gives its players other places, and a child must not get another's records. */
import { type Bytes, byte } from '../../engine/bytes.ts';
import { Key, Slot, gameKey, keyOf } from '../keys.ts';
import { Log, liveEntries } from '../log.ts';
import { nameIn, profileOf } from '../players.ts';
import { EVERYONE, logOf, openLog } from './log-in-memory.ts';

const namesIn = (log: Bytes): string[] => EVERYONE.map((player) => nameIn(profileOf(openLog(log), player)));
const firstUnitOf = (log: Bytes): Bytes => log.slice(Log.DataStart, Log.DataStart + Log.UnitSize);

function keysOf(player: number): number[] {
  const slots = Array.from({ length: Key.PerPlayer }, (_, slot) => keyOf({ player }, slot));
  slots.splice(Slot.Game, 2, gameKey({ player }), gameKey({ player }) + 1);
  return [...slots, Key.FirstStruggles + player];
}

/** Each goes to the place of their initials, and a newcomer to a free one, if there is any. */
function placesFor(names: string[], known: string[]): number[] {
  const places = names.map((name, player) => (name ? known.indexOf(name) : player));
  const isFree = (place: number): boolean =>
    !known[place] && !places.some((taken, player) => taken === place && names[player]);
  for (const player of EVERYONE)
    if (places[player] < 0) places[player] = [player, ...EVERYONE.slice(1)].find(isFree) ?? player;
  return places;
}

/** `current`, with its players in the places that they have in `saved`. */
export function inPlacesOf(saved: Bytes, current: Bytes): Bytes {
  // In a log that began as the saved one, other initials are a change of name.
  if (firstUnitOf(saved) === firstUnitOf(current)) return current;
  const places = placesFor(namesIn(current), namesIn(saved));
  const moved = new Map(
    places.flatMap((place, player) => keysOf(player).map((key, at) => [key, keysOf(place)[at]] as const)),
  );
  return logOf(
    liveEntries(openLog(current)).map(({ key, payload }) => ({
      key: moved.get(key) ?? key,
      payload: key === Key.Player ? byte(places[payload.charCodeAt(0)] ?? 0) : payload,
    })),
  );
}
