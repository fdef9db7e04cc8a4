/** The taps that do a thing on a screen, for hosts whose players point and type. */
import type { MenuDescription, Question, SpellerDescription } from './description.ts';
import type { SwitchName } from './hardware.ts';

function times(count: number, name: SwitchName): SwitchName[] {
  return Array.from({ length: count }, () => name);
}

/** The shorter way round a ring. */
function turn(from: number, to: number, size: number, onward: SwitchName, back: SwitchName): SwitchName[] {
  const ahead = (to - from + size) % size;
  return ahead <= size / 2 ? times(ahead, onward) : times(size - ahead, back);
}

export function tapsToChoose({ entries, selected }: MenuDescription, entry: number): SwitchName[] {
  return [...turn(selected, entry, entries.length, 'down', 'up'), 'fire'];
}

export function tapsToAnswer({ question }: { question?: Question }, isYes: boolean): SwitchName[] {
  return question?.isYes === isYes ? ['fire'] : [isYes ? 'left' : 'right', 'fire'];
}

/** Sets the letter at the present place, and stays there. None if the alphabet lacks it. */
export function tapsToLetter(screen: SpellerDescription, letter: string, place = screen.place): SwitchName[] {
  const { alphabet, letters } = screen;
  if (!alphabet.includes(letter)) return [];
  return turn(alphabet.indexOf(letters[place]), alphabet.indexOf(letter), alphabet.length, 'up', 'down');
}
