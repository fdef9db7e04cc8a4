import { CHECK, isForTask, taskOf } from '../../shared/classroom/task.ts';
import type { Child, GameInHand } from '../../shared/journal/journal.ts';
import { isTouched } from '../../shared/journal/merge.ts';
import type { Language } from '../../words/languages.ts';
import { Address } from '../address.ts';
import { afterPaint } from '../after-paint.ts';
import { guardNewScreen } from '../input/double-taps.ts';
import { type Link, languageAmong, linkIn, partOf, wantedBy } from '../links.ts';
import { Round } from '../maze/round.ts';
import { reloadIfOutdated } from '../outdated.ts';
import { type Wanted, puzzleOf } from '../puzzles.ts';
import { PARENTS, type Screen, depthOf, hasRound, isForAChild, screenAmong } from '../screens.ts';
import type { Session } from '../session.ts';
import { unlockSpeech } from '../sound.ts';
import type { Store } from '../storage/store.ts';
import { type Notice, loadWords } from '../words.ts';
import { begin, nextFor, serves } from './games.ts';
import { Player, isClassTablet } from './player.ts';

const LONGEST_QUOTE = 30;

function notLoaded(): Notice {
  void reloadIfOutdated();
  return { key: 'notLoaded' };
}

/** One tab: which screen is up, in which language, for whom, and with which game. */
export class Tab implements Session {
  language: Language = 'en';
  screen: Screen = 'home';
  link: Link = new Map();
  round: Round | undefined;
  notice: Notice | undefined;
  waiting: Wanted | undefined;
  /** Takes a new release, once one has come. */
  update: (() => void) | undefined;
  private dropped: File | undefined;
  private readonly player: Player;
  private readonly address = new Address({
    onBack: (steps) => this.up(steps),
    onAddress: (isNewLink) => void this.open(location.hash, isNewLink),
  });
  /** A language that a link asked for stays in the address, and is not stored. */
  private linkLanguage: Language | undefined;
  /** Counts requests to open something, so that a slow one does not undo a later one. */
  private openings = 0;
  private childCount: number;
  private draw = (): void => undefined;

  constructor(readonly store: Store) {
    this.player = new Player(store);
    this.childCount = store.children.length;
    store.watch(() => this.followStore());
  }

  get child(): Child | undefined {
    return this.player.child;
  }

  get mustAskWho(): boolean {
    return (isForAChild(this.screen) || Boolean(this.waiting)) && this.player.isInDoubt;
  }

  get unfinished(): GameInHand | undefined {
    const hand = this.child && this.store.inHand(this.child.id);
    return hand && isTouched(hand) ? hand : undefined;
  }

  /** Opens what the address asks for, at a visit or a reload. From then on, every change is drawn. */
  async begin(draw: () => void): Promise<void> {
    const { settings, children } = this.store;
    const { isNewLink } = this.address;
    this.language = languageAmong([settings.language, ...navigator.languages]) ?? 'en';
    if (!isNewLink) this.player.recall();
    const isSchools = isClassTablet() && children.every(({ inClass, name }) => inClass || !name);
    const usual = isSchools && !this.child ? '#class' : settings.isHandheld ? '#handheld' : '';
    await this.open(location.hash || usual, isNewLink);
    this.draw = draw;
    draw();
  }

  go(part: string): Promise<void> {
    return this.open(`#${part}`, false, this.linkLanguage);
  }

  show(screen: Screen, part = screenAmong([screen]) && screen !== 'home' ? screen : ''): void {
    this.round?.setInView(false);
    if (!hasRound(screen)) this.round = undefined;
    if (screen !== 'busy') this.waiting = undefined;
    this.screen = screen;
    const parts = [this.round && screen !== 'finish' ? partOf(this.round.hand) : part];
    if (this.linkLanguage && !linkIn(parts[0]).has('lang')) parts.push(`lang=${this.linkLanguage}`);
    const hash = parts.filter(Boolean).join('&');
    this.address.show(hash && `#${hash}`, depthOf(screen), PARENTS[screen] === 'maze');
    guardNewScreen();
    this.followStore();
  }

  up(steps = 1): void {
    let screen: Screen | undefined = this.screen;
    if (screen === 'home') return this.address.leave();
    while (steps-- && screen) screen = PARENTS[screen];
    this.openings++;
    this.notice = undefined;
    this.show(screen === 'maze' && !this.round ? 'home' : (screen ?? 'home'));
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.draw();
  }

  drop(file: File): void {
    this.dropped = file;
    void this.go(/\.json\b/i.test(file.name) ? 'progress' : 'own');
  }

  takeDropped(): File | undefined {
    const file = this.dropped;
    this.dropped = undefined;
    return file;
  }

  async chooseLanguage(language: Language): Promise<void> {
    if (!(await this.speak(language))) return;
    this.linkLanguage = undefined;
    this.store.saveSettings({ language });
    this.show(this.screen);
  }

  ownChild(): Child {
    return this.player.own();
  }

  choose(child: string | undefined): void {
    this.player.choose(child);
    if (this.waiting) void this.start(this.waiting);
    else if (child && isForAChild(this.screen)) this.followStore();
    else this.show('home');
  }

  async play(): Promise<void> {
    unlockSpeech();
    if (this.unfinished) return this.resume(this.unfinished);
    const next = await this.next();
    if (next) await this.start(next);
  }

  async start(wanted: Wanted, mayEndGame = false): Promise<void> {
    if ('name' in wanted && wanted.name === CHECK)
      return this.go(wanted.task ? `check&${new URLSearchParams({ task: wanted.task })}` : 'check');
    const opening = ++this.openings;
    const puzzle = await puzzleOf(wanted).catch(notLoaded);
    if (opening !== this.openings) return;
    this.notice = 'key' in puzzle ? puzzle : undefined;
    if ('key' in puzzle)
      return this.show(PARENTS[this.screen] === 'more' || this.screen === 'more' ? this.screen : 'home');
    const ask = (): void => {
      this.waiting = wanted;
      this.show('busy', partOf({ ...puzzle, maze: puzzle.text }));
    };
    if (this.player.isInDoubt) return ask();
    const { id } = this.ownChild();
    const hand = this.store.inHand(id);
    if (hand && serves(hand, wanted, puzzle)) return this.resume(hand);
    if (hand && isTouched(hand) && !mayEndGame) return ask();
    await this.enterWhenReady(begin(this.store, id, wanted, puzzle));
  }

  async startFor(id: string): Promise<void> {
    unlockSpeech();
    this.player.choose(id);
    const next = await this.next();
    const hand = this.unfinished;
    const isOutdated = Boolean(hand?.task && !isForTask(taskOf(this.child!)!, hand));
    if (next && (!hand || isOutdated || (next.task && !hand.task))) await this.start(next, isOutdated);
    else if (hand) await this.resume(hand);
  }

  restart(): void {
    this.enter(this.round!.again());
  }

  leave(): void {
    if (!this.round!.entry) this.round!.end();
    this.show('home');
  }

  move(...move: Parameters<Round['move']>): void {
    this.round!.move(...move);
    if (this.round!.entry) this.show('finish');
    else if (this.screen === 'maze') this.draw();
    else this.show('maze');
  }

  offerUpdate(take: () => void): void {
    this.update = take;
    this.draw();
  }

  /** The tab was hidden, or has come back. */
  setHidden(isHidden: boolean): void {
    if (!isHidden) this.store.refresh();
    else if (this.screen === 'maze') this.show('pause');
  }

  private async speak(language: Language): Promise<boolean> {
    try {
      await loadWords(language);
      this.language = language;
    } catch {
      this.tell(notLoaded());
    }
    return this.language === language;
  }

  private async open(hash: string, isNewLink: boolean, language?: Language): Promise<void> {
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
    // Whoever opens a link to something to play may just have picked the tablet up.
    if (isNewLink && (wanted || screen === 'check')) this.player.choose(undefined);
    this.player.chooseIfAlone();
    const twist = link.get('twist')?.slice(0, LONGEST_QUOTE);
    if (wanted && twist && !wanted.twist) this.notice = { key: 'badTwist', gaps: { twist } };
    else if (wanted) return this.start(wanted);
    this.show(screen ?? 'home', screen && hash.slice(1));
  }

  /** There is no next maze without the child's entries, and the store says so if it cannot read them. */
  private async next(): Promise<Wanted | undefined> {
    const opening = ++this.openings;
    const child = this.ownChild();
    const entries = await this.store.load(child.id).catch(() => undefined);
    const next = entries && (await nextFor(child, entries).catch(() => this.tell(notLoaded())));
    return next && opening === this.openings ? next : undefined;
  }

  private resume(hand: GameInHand): Promise<void> {
    return this.enterWhenReady(Round.resume(this.store, hand));
  }

  private async enterWhenReady(coming: Promise<Round | undefined>): Promise<void> {
    const opening = ++this.openings;
    const round = await coming.catch(() => void (this.notice = notLoaded()));
    if (opening !== this.openings) return;
    if (round) this.enter(round);
    else this.show('home');
  }

  private enter(round: Round): void {
    const staysPaused = !this.round && this.address.isPaused;
    [this.round, this.notice] = [round, undefined];
    // A link that opens behind other tabs must not start the clock.
    this.show(document.hidden || staysPaused ? 'pause' : 'maze');
    afterPaint(() => void this.store.load(round.hand.child));
  }

  /** Draws the page, once the player and the game agree with the store, which any tab may have changed. */
  private followStore(): void {
    const { round } = this;
    const { length } = this.store.children;
    // A grown-up who has just added, restored or removed a child may hand the device to anyone.
    if (PARENTS[this.screen] === 'grown-ups' && (length > Math.max(1, this.childCount) || !this.child))
      this.player.choose(undefined);
    this.childCount = length;
    this.player.chooseIfAlone();
    if (round && (!this.child || round.endedElsewhere())) {
      this.round = undefined;
      this.notice = this.child && { key: 'endedElsewhere' };
      return this.show('home');
    }
    if (round && !round.entry) round.catchUp();
    round?.setInView(this.screen === 'maze');
    // Between two games there is nothing to draw.
    if (round || !hasRound(this.screen)) this.draw();
  }
}
