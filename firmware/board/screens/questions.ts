/** The questions of the 1984 game, in their order. */
import { Origin, kindOf } from '../../../shared/engine/origin.ts';
import { Twist } from '../../../shared/engine/recipe.ts';
import { OPERATIONS, rulesFromDigits } from '../../../shared/engine/rules.ts';
import { startGame } from '../actions/starting.ts';
import { headFor, holdsSeed } from '../maker.ts';
import { Look } from '../paint/looks.ts';
import { Screen } from '../runtime/screen.ts';
import type { Action, View } from '../runtime/view.ts';
import { itemsOf } from '../runtime/wording.ts';

function ask(question: string, note: string, answer: (isYes: boolean) => Action): View {
  return {
    title: words.titles.newGame,
    question,
    body: [{ text: note, style: Look.Quiet }],
    yes: () => answer(true),
    no: () => answer(false),
  };
}

/** Picks the next of `count` digits: two for each operation. */
function pickFactor(origin: number, digits: number[], count: number): Action {
  const place = digits.length;
  const operation = place >> 1;
  const isMirror = operation & 1;
  const kindWith = (digit: number): string => kindOf(origin, rulesFromDigits(digits.concat([digit])));
  // Plus starts on 1 and 2, times on 2 and 3, and minus and divide on what those became.
  const selected = isMirror ? digits[place - 2] : (operation ? 2 : 1) + (place & 1);
  const choices = [words.entries.startOver];
  while (choices.length < 10) choices.push(OPERATIONS[operation] + choices.length);
  const isLast = place === count - 1;
  // The last digit is mostly left as it starts.
  if (isLast) headFor(kindWith(selected));
  return {
    title: words.titles.newGame,
    body: [
      { text: digits.map((digit, at) => OPERATIONS[at >> 1] + digit).join(' '), style: Look.Quiet },
      { text: itemsOf(words.lines.factors)[place] },
    ],
    choices,
    selected,
    onChoice: (digit): Action => {
      if (!digit) return origin === Origin.OwnFactors ? Screen.Questions : Screen.More;
      return isLast ? startGame(kindWith(digit)) : pickFactor(origin, digits.concat([digit]), count);
    },
  };
}

function askOneWay(origin: number): View {
  const twoWay = kindOf(origin);
  const oneWay = kindOf(origin + Twist.OneWay);
  // The maze for N is made while the player reads, unless one for Y is waiting from the last game.
  headFor(holdsSeed(oneWay) ? oneWay : twoWay);
  return ask(words.texts.oneWay, words.texts.oneWayNote, (isOneWay) => startGame(isOneWay ? oneWay : twoWay));
}

/** A small board is only for own factors, so it skips the first question. */
export function questions(isSmall?: boolean): View {
  'packed';
  const askScaled = (isOwn: boolean): View =>
    ask(words.texts.timesAndDivide, words.texts.timesAndDivideNote, (isScaled) =>
      isOwn
        ? pickFactor(isSmall ? Origin.SmallOwnFactors : Origin.OwnFactors, [], isScaled ? 8 : 4)
        : askOneWay(Origin.RandomFactors + (isScaled ? Twist.TimesAndDivide : 0)),
    );
  return isSmall ? askScaled(true) : ask(words.texts.ownFactors, words.texts.ownFactorsNote, askScaled);
}
