/** What a virtual Pico's flash holds at each point of a tidying. */
import { FileName, Flash } from '../../firmware/profiles/pico/flash-map.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { valuesIn, withRoomFor } from './logs.ts';
import { Player } from './player.ts';

export const STORAGE_SIZE = Flash.Pages * Flash.PageSize;

export const entriesOn = (player) => valuesIn(stringOf(player.device.storage.log()));

/** Starts the device on this flash: Storage, and then the spare page. */
export function startOn(player, flash) {
  player.device.storage.flash.set(flash);
  player.device.storage.contents.clear();
  return player.powerCycle();
}

/** Makes the log full, with no change to what it holds. */
export function fillLog(player) {
  const { storage } = player.device;
  storage.flash.set(
    Buffer.from(withRoomFor(0, storage.read(FileName.Log)), 'latin1'),
    STORAGE_SIZE - Flash.LogSize,
  );
  storage.contents.clear();
  return player;
}

/** From the menu, and back to it. Choosing the player who is playing makes room, and writes nothing else. */
export const tidy = (player) => fillLog(player).tap('left', 'fire');

/** A player with a record and stars. */
export async function played() {
  const player = await Player.switchOn({}, { instrument: undefined });
  return player.choose('Levels', 'starter').finish().choose('Main menu');
}

/** The flash after each operation of `act` that changes it. */
export function statesDuring(player, act) {
  const { storage } = player.device;
  const states = [];
  storage.finishOperation = () => {
    storage.contents.clear();
    if (!states.at(-1)?.equals(storage.flash)) states.push(Buffer.from(storage.flash));
  };
  act(player);
  delete storage.finishOperation;
  return states;
}
