/** Refusals in the English of the command line. Each follows a colon or a comma. */
import { sizeText } from './size.ts';
import { quote } from '../text/quote.ts';
import { MOST_FACTS, MOST_TABLES } from './fact-lists.ts';
import type { Refusal } from './refusal.ts';

const TWIST_NEEDS = {
  doors: 'doors, which need enough steps both on the route and on its side branches',
  gems: 'gems, which need three dead ends with a way back to the route',
  key: 'a key, which needs a side branch of three steps with a way back to the route',
};

export function refusalText(refusal: Refusal): string {
  switch (refusal.why) {
    case 'unknownName':
      return 'no level or topic has that name.';
    case 'notAFact':
      return `${quote(refusal.text)} is not a fact of the tables from 2 to 12. Write facts like "6x7 7x7 8x7".`;
    case 'tooManyFacts':
      return `a maze takes up to ${MOST_FACTS} facts, and these are ${refusal.count}. Leave some out.`;
    case 'tooManyTables':
      return `a maze takes up to ${MOST_TABLES} tables, and this needs more. Leave some out.`;
    case 'sizeOutOfRange':
      return `choose from ${sizeText(refusal.smallest)} to ${sizeText(refusal.largest)}.`;
    case 'sizeNotOffered':
      return `choose one of ${refusal.sizes.map(sizeText).join(', ')}.`;
    case 'noRoom':
      return 'the board is too small for it.';
    case 'noRoomForTwist':
      return `it has no room for ${TWIST_NEEDS[refusal.twist]}.`;
    case 'emptyCode':
      return 'it is empty. A code has 6 to 13 letters and digits.';
    case 'strangeCharacter':
      return `no code has ${quote(refusal.text)} in it. Codes use A to Z and 2 to 9, without I, L and O.`;
    case 'newerCode':
      return 'it comes from a newer Number Maze, or its first character is wrong. Check that, then update.';
    case 'codeLength':
      return `a code that starts with ${refusal.first} has ${refusal.expected} characters, and this has ${refusal.count}.`;
    case 'mistypedCode':
      return 'a character is wrong, or two are swapped. Check it against the original.';
  }
}
