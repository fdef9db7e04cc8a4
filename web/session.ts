/** What a screen may ask of its tab. Screens only read it and call it, and `session/tab.ts` is what answers. */
import type { Child, GameInHand } from '../shared/journal/journal.ts';
import type { Language } from '../words/languages.ts';
import type { Link } from './links.ts';
import type { Round } from './maze/round.ts';
import type { Wanted } from './puzzles.ts';
import type { Screen } from './screens.ts';
import type { Store } from './storage/store.ts';
import type { Notice } from './words.ts';

export type { Wanted };

export interface Session {
  readonly screen: Screen;
  /** What the address held when the screen was opened. */
  readonly link: Link;
  readonly notice: Notice | undefined;
  /** Opens a part of the page, such as "me" or "daily", for the same child. */
  go(part: string): Promise<void>;
  /** Shows a screen without reading a link. `part` is what the address then says. */
  show(screen: Screen, part?: string): void;
  up(): void;
  tell(notice: Notice | undefined): void;
  /** Opens the screen that reads a file of this kind, which then calls `takeDropped`. */
  drop(file: File): void;
  takeDropped(): File | undefined;

  readonly language: Language;
  chooseLanguage(language: Language): Promise<void>;

  readonly store: Store;
  /** There is none before the first game, or until the page has asked who is playing. */
  readonly child: Child | undefined;
  /** Whoever plays alone becomes a child of the journal with their first game or choice. */
  ownChild(): Child;
  /** With no id, the page asks who is playing. */
  choose(child: string | undefined): void;

  readonly round: Round | undefined;
  /** A maze that waits to hear who is playing, or whether it may end an unfinished game. */
  readonly waiting: Wanted | undefined;
  /** The game that `play` carries on. A game with no move in it gives way to any other. */
  readonly unfinished: GameInHand | undefined;
  /** Opens the unfinished game, or else the class's task, or else what the tutor chooses. */
  play(): Promise<void>;
  /** Asks first who is playing, and whether an unfinished game may end, where that is not known. */
  start(wanted: Wanted, mayEndGame?: boolean): Promise<void>;
  /** One tap on a name in a class. A game that is left from an earlier task gives way unasked. */
  startFor(child: string): Promise<void>;
  /** Starts the same maze as a new game, which sets no record. */
  restart(): void;
  /** Gives up the game in hand, and goes home. */
  leave(): void;
  move(...move: Parameters<Round['move']>): void;
}
