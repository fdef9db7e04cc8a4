import { quote } from '../../shared/text/quote.ts';
import type { Description, SpellerDescription } from '../device/description.ts';
import { tapsToLetter } from '../device/steering.ts';
import type { Switch } from '../script/script.ts';
import type { Typing } from '../terminal/input.ts';

const BACKSPACES = ['\x7f', '\b'];
const ENTERS = ['\r', '\n'];
/** A code may be written in groups, and initials with stops. */
const SEPARATORS = /[\s.\p{Pd}]/gu;

export interface Hands {
  screen(): Description | undefined;
  tap(name: Switch): void;
  say(text: string): void;
}

/** "É" is typed as E, which the alphabet may have. */
function plainCapitals(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
}

/** Turns typing on a speller into taps of the stick, so the game and a recording see nothing else. */
export class Typist {
  /** What the last key did, if it was a letter. The last place has none after it to move on to. */
  private lastLetter: 'moved on' | 'filled' | undefined;

  constructor(private readonly hands: Hands) {}

  get isSpelling(): boolean {
    return this.speller !== undefined;
  }

  private get speller(): SpellerDescription | undefined {
    const screen = this.hands.screen();
    return screen?.kind === 'speller' ? screen : undefined;
  }

  /** Returns false for what it leaves to the usual keys. */
  take(typing: Typing): boolean {
    const screen = this.speller;
    if (screen && typing.kind === 'paste') this.paste(screen, typing.text);
    else if (!screen || typing.kind === 'paste' || !this.press(screen, typing.key)) {
      this.lastLetter = undefined;
      return false;
    }
    return true;
  }

  private press(screen: SpellerDescription, key: string): boolean {
    if (BACKSPACES.includes(key)) this.erase(screen);
    else if (ENTERS.includes(key)) return this.skipBlanks(screen);
    // Space is fire, except between the groups of a code.
    else if (key === ' ') return this.lastLetter === 'moved on';
    else if (!/^\P{Cc}$/u.test(key)) return false;
    else if (key.replace(SEPARATORS, '')) this.type(screen, plainCapitals(key));
    return true;
  }

  private type(screen: SpellerDescription, letter: string): void {
    if (this.lastLetter === 'filled') return this.hands.say('That is all of its letters. Press Enter.');
    if (letter.length !== 1 || !screen.alphabet.includes(letter))
      return this.hands.say(`There is no ${quote(letter)} here. Use ${screen.alphabet.trim()}.`);
    this.tap(tapsToLetter(screen, letter));
    // The first letter of a code decides how long it is.
    const isLast = screen.place === this.speller!.length - 1;
    if (!isLast) this.tap(['right']);
    this.lastLetter = isLast ? 'filled' : 'moved on';
  }

  /** Initials may be short, and Enter then ends them. Its fire is left to the usual keys. */
  private skipBlanks({ letters, place, length }: SpellerDescription): false {
    if (this.lastLetter && !letters.slice(place, length).trim())
      this.tap(Array<Switch>(length - 1 - place).fill('right'));
    return false;
  }

  /** Left from the first place would leave the screen, which a held Backspace must not do. */
  private erase(screen: SpellerDescription): void {
    const place = this.lastLetter === 'filled' ? screen.place : screen.place - 1;
    this.lastLetter = undefined;
    if (place < 0) return;
    if (place < screen.place) this.tap(['left']);
    this.tap(tapsToLetter(screen, screen.alphabet[0], place));
  }

  private paste(screen: SpellerDescription, text: string): void {
    const letters = Array.from(plainCapitals(text).replace(SEPARATORS, ''));
    if (letters.length > screen.letters.length || letters.some((letter) => !screen.alphabet.includes(letter)))
      return this.hands.say(`${quote(text)} does not fit here, so it was not pasted.`);
    this.tap(Array<Switch>(screen.place).fill('left'));
    this.lastLetter = undefined;
    for (const letter of letters) this.type(this.speller!, letter);
  }

  private tap(names: Switch[]): void {
    for (const name of names) this.hands.tap(name);
  }
}
