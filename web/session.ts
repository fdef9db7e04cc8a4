import { Spoiled } from '../shared/engine/game.ts';
import type { Child, GameInHand, Played } from '../shared/journal/journal.ts';
import { type PathMaze, nextOnPath } from '../shared/tutor/path.ts';
import type { Language } from '../words/languages.ts';
import { Address } from './address.ts';
import { afterPaint } from './after-paint.ts';
import { knownClasses } from './class/known-classes.ts';
import { dayWithCode } from './daily.ts';
import { guardNewScreen } from './input/double-taps.ts';
import { type Link, languageAmong, linkIn, partOf, wantedBy } from './links.ts';
import { Round } from './maze/round.ts';
import { type Puzzle, type Source, puzzleOf } from './puzzles.ts';
import { PARENTS, type Screen, depthOf, hasRound, isForAChild, screenAmong } from './screens.ts';
import { Store, newId } from './storage/store.ts';
import { type Notice, loadWords } from './words.ts';

/** A maze to start, and what it is played for. */
export type Wanted = Source & Pick<Played, 'stage' | 'task' | 'daily'>;

export function onPath({ stage, topic, size }: PathMaze): Wanted {
  return { name: topic, size, stage };
}

/** One tab: who is playing, which screen is up, and the game in hand. */
export class Session {
  readonly store = new Store(() => this.changed());
  language: Language = 'en';
  screen: Screen = 'home';
  /** What the address held when the screen was opened. */
  link: Link = new Map();
  round: Round | undefined;
  notice: Notice | undefined;
  /** Set once a new release can take over. */
  update: (() => void) | undefined;
  /** A file that was dropped on the page, until a panel takes it. */
  dropped: File | undefined;
  /** A maze that waits to hear who is playing, or whether it may end an unfinished game. */
  waiting: Wanted | undefined;
  readonly visited = new Set<Screen>();
  onChange: () => void = () => undefined;
  onFirstVisit: ((screen: Screen) => void) | undefined;
  private readonly address = new Address({
    onBack: (steps) => this.up(steps),
    onAddress: (child) => void this.open(location.hash, child),
  });
  private childId: string | undefined;
  private childCount = this.store.children.length;
  private linkLanguage: Language | undefined;
  /** Counts requests to open something, so that a slow one does not undo a later one. */
  private openings = 0;

  /** Nobody, before the first game or until it has been asked. */
  get child(): Child | undefined {
    return this.store.child(this.childId);
  }

  /** Also when this tab's child has been removed: the next in line must not get the games. */
  get mustAskWho(): boolean {
    const others = this.store.children.length;
    return !this.child && others > (this.childId ? 0 : 1) && (isForAChild(this.screen) || !!this.waiting);
  }

  /** At a visit or a reload. */
  begin(): Promise<void> {
    this.language = languageAmong([this.store.settings.language, ...navigator.languages]) ?? 'en';
    const { child } = this.address;
    // Anyone in the class may have picked this tablet up.
    const isSchools =
      knownClasses.all().length && this.store.children.every(({ inClass, name }) => inClass || !name);
    const usual = isSchools && !child ? '#class' : this.store.settings.isHandheld ? '#handheld' : '';
    return this.open(location.hash || usual, child);
  }

  /** Opens a part of the page, such as "me" or "daily", for the same child. */
  go(part: string): Promise<void> {
    return this.open(`#${part}`, this.childId, this.linkLanguage);
  }

  /** Goes to a screen that has no address of its own, or whose address holds nothing more. */
  show(screen: Screen, part = screenAmong([screen]) && screen !== 'home' ? screen : ''): void {
    const isInGame = hasRound(screen) && screen !== 'finish';
    this.round?.setInView(false);
    if (!hasRound(screen)) this.round = undefined;
    if (screen !== 'busy' && screen !== 'maze') this.waiting = undefined;
    this.screen = screen;
    if (!this.visited.has(screen)) this.onFirstVisit?.(screen);
    this.visited.add(screen);
    const parts = [isInGame && this.round ? partOf(this.round.hand) : part];
    if (this.linkLanguage && !linkIn(parts[0]).has('lang')) parts.push(`lang=${this.linkLanguage}`);
    const hash = parts.filter(Boolean).join('&');
    this.address.show(hash && `#${hash}`, depthOf(screen), this.childId);
    guardNewScreen();
    this.changed();
  }

  up(steps = 1): void {
    let screen: Screen | undefined = this.screen;
    if (screen === 'home') return this.address.leave();
    while (steps-- && screen) screen = PARENTS[screen];
    this.openings++;
    this.notice = this.waiting = undefined;
    this.show(screen === 'maze' && !this.round ? 'home' : (screen ?? 'home'));
  }

  /** With no id, it will be asked. */
  choose(child: string | undefined): void {
    const { waiting } = this;
    this.childId = child;
    if (waiting) void this.start(waiting);
    else this.show(isForAChild(this.screen) && child ? this.screen : 'home');
  }

  /** One tap on a name in a class. A maze that is left from an earlier task gives way unasked. */
  startFor(child: string, wanted: Wanted): Promise<void> {
    this.childId = child;
    return this.start(wanted, !!this.store.inHand(child)?.task);
  }

  /** Whoever plays alone becomes a child of the journal with their first game or choice. */
  ownChild(): Child {
    if (!this.child) this.store.addFirstChild((this.childId = newId()));
    return this.child!;
  }

  /** The unfinished game, or else the class's task, or else the next maze on the path. */
  async play(): Promise<void> {
    const child = this.ownChild();
    const entries = await this.store.load(child.id);
    const hand = this.store.inHand(child.id);
    if (hand) return this.resume(hand);
    const { task, work, mazes = 0 } = child.inClass ?? {};
    const done = entries.filter((entry) => entry.type === 'game' && entry.task === task && entry.isFinished);
    return this.start(
      work && done.length < mazes ? { name: work, task } : onPath(nextOnPath(child, entries)),
    );
  }

  /** Asks first who is playing, and whether an unfinished game may end, where that is not known. */
  async start(wanted: Wanted, mayEndGame = false): Promise<void> {
    const opening = ++this.openings;
    const puzzle = await puzzleOf(wanted).catch((): Notice => ({ key: 'notLoaded' }));
    if (opening !== this.openings) return;
    if ('key' in puzzle) {
      this.notice = puzzle;
      return this.show(PARENTS[this.screen] === 'more' || this.screen === 'more' ? this.screen : 'home');
    }
    const part = partOf({ code: puzzle.code, maze: puzzle.text });
    this.notice = undefined;
    this.waiting = wanted;
    if (this.mustAskWho) return this.show('busy', part);
    const hand = this.store.inHand(this.ownChild().id);
    const isSame = hand && (hand.code ? hand.code === puzzle.code : hand.title === puzzle.title);
    if (hand && (isSame || (wanted.task && wanted.task === hand.task))) return this.resume(hand);
    if (hand && (hand.moves || hand.from) && !mayEndGame) return this.show('busy', part);
    if (hand) (await this.roundOf(hand))?.end();
    const { stage, task, daily = dayWithCode(puzzle.code) } = wanted;
    this.beginRound({ stage, task, daily }, puzzle);
  }

  /** The same maze as a new game, which sets no record. */
  restart(): void {
    const round = this.round!;
    const { stage, task, daily, title, topic, code, maze: text } = round.hand;
    if (!round.entry) round.end();
    this.beginRound(
      { stage, task, daily, spoiled: Spoiled.SeenBefore },
      { maze: round.maze, title, topic, code, text },
    );
  }

  /** Takes a letter of GameInHand.moves. */
  move(letter: string): void {
    this.round!.move(letter);
    if (this.round!.entry) this.show('finish');
    else if (this.screen === 'maze') this.onChange();
    else this.show('maze');
  }

  async chooseLanguage(language: Language): Promise<void> {
    if (!(await this.speak(language))) return;
    this.linkLanguage = undefined;
    this.store.saveSettings({ language });
    this.show(this.screen);
  }

  /** The tab was hidden, or has come back. */
  setHidden(isHidden: boolean): void {
    if (!isHidden) this.store.refresh();
    else if (this.screen === 'maze') this.show('pause');
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.changed();
  }

  private async speak(language: Language): Promise<boolean> {
    try {
      await loadWords(language);
      this.language = language;
    } catch {
      this.tell({ key: 'notLoaded' });
    }
    return this.language === language;
  }

  /** A maze's link from outside comes with no child, since anyone may have picked the tablet up. */
  private async open(hash: string, child: string | undefined, language?: Language): Promise<void> {
    const opening = ++this.openings;
    const link = linkIn(hash);
    const screen = screenAmong(link.keys());
    const wanted = screen ? undefined : wantedBy(link);
    this.notice = undefined;
    this.linkLanguage = languageAmong([link.get('lang'), language]);
    await this.speak(this.linkLanguage ?? this.language);
    if (opening !== this.openings) return;
    this.round?.setInView(false);
    [this.link, this.round, this.waiting] = [link, undefined, undefined];
    this.childId = child ?? (wanted ? undefined : this.childId);
    this.settleChild();
    if (wanted) await this.start(wanted);
    else this.show(screen ?? 'home', screen && hash.slice(1));
  }

  private async roundOf(hand: GameInHand): Promise<Round | undefined> {
    const { code, maze: text, title: name } = hand;
    // A log keeps no copy of the article's maze.
    const puzzle = await puzzleOf(code ? { code } : text ? { text } : { name });
    if (!('key' in puzzle)) return new Round(this.store, { ...hand, maze: puzzle.text }, puzzle.maze);
    this.store.endGame(hand);
    return undefined;
  }

  private async resume(hand: GameInHand): Promise<void> {
    const round = await this.roundOf(hand);
    if (round) this.enter(round);
    else this.show('home');
  }

  private beginRound(why: Partial<GameInHand>, { maze, text, ...names }: Puzzle): void {
    const hand = { ...why, ...names, id: newId(), child: this.childId!, at: Date.now(), maze: text };
    const round = new Round(this.store, { ...hand, moves: '', ms: 0 }, maze);
    round.save();
    this.enter(round);
  }

  private enter(round: Round): void {
    [this.round, this.waiting, this.notice] = [round, undefined, undefined];
    // A link that opens behind other tabs must not start the clock.
    this.show(document.hidden ? 'pause' : 'maze');
    afterPaint(() => void this.store.load(round.hand.child));
  }

  /** Someone who plays alone is never asked. */
  private settleChild(): void {
    const { children } = this.store;
    if (!children.length) this.childId = undefined;
    else if (children.length === 1) this.childId ??= children[0].id;
  }

  private changed(): void {
    const { round } = this;
    const { length } = this.store.children;
    // The grown-up who has just added a child may hand the device to anyone.
    if (length > Math.max(1, this.childCount) && PARENTS[this.screen] === 'grown-ups')
      this.childId = undefined;
    this.childCount = length;
    if (!this.childId) this.settleChild();
    if (round && (!this.child || round.endedElsewhere())) {
      this.round = undefined;
      this.notice = this.child && { key: 'endedElsewhere' };
      return this.show('home');
    }
    if (round && !round.entry) round.catchUp();
    round?.setInView(this.screen === 'maze');
    // Between two games there is nothing to draw.
    if (round || !hasRound(this.screen)) this.onChange();
  }
}
