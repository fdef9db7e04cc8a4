import { DEFAULT_PANEL } from '#profile/panels.ts';
import type { Program, Start } from '../firmware/host/assemble.ts';
import type { Bytes } from '../shared/engine/bytes.ts';
import type { Language } from '../words/languages.ts';
import { withoutUnfinishedGame } from '../shared/backups/unfinished-game.ts';
import { goalOf } from '../shared/engine/maze.ts';
import type { MazeDescription } from '../simulator/device/description.ts';
import { Handheld } from './host/handheld.ts';
import { Piezo } from './host/piezo.ts';
import { BrowserLog } from './keep/browser-log.ts';
import { noteFinish } from './keep/daily-mazes.ts';
import { prefer, preferences } from './keep/preferences.ts';
import { SHEET_NAMES, type SheetName, languageAmong, linkIn, startOf } from './links.ts';
import { loadProgram } from './programs.ts';
import { type Notice, loadWords } from './words.ts';

function isMazeOf({ code, maze }: Start, shown: MazeDescription): boolean {
  return maze ? shown.cells.join() === maze.cells.join() && shown.goal === goalOf(maze) : shown.code === code;
}

/** One visit to the page: the handheld that it hosts, and what the page shows around it or in its place. */
export class Session {
  readonly log = new BrowserLog();
  handheld: Handheld | undefined;
  language: Language = languageAmong([preferences().language, ...navigator.languages]) ?? 'en';
  isHandheld = preferences().isHandheld === true;
  sheet: SheetName | undefined;
  notice: Notice | undefined;
  /** A link's maze, which waits for the player's leave to end an unfinished game. */
  waiting: Start | undefined;
  /** Set once a new release can take over. */
  update: (() => void) | undefined;
  /** A file that was dropped on the page, until a sheet takes it. */
  dropped: File | undefined;
  onChange: () => void = () => undefined;
  private readonly piezo = new Piezo();
  private program: Program | undefined;
  /** The maze that the address names, until the player leaves it. */
  private linked: Start | undefined;
  /** Counts requests to open something, so that a slow one does not undo a later one. */
  private openings = 0;
  private wasInMenu = false;

  /** Does what the address says. */
  async open(): Promise<void> {
    const opening = ++this.openings;
    const link = linkIn(location.hash);
    const language = languageAmong([link.get('lang')]) ?? this.language;
    const loaded = await Promise.all([
      loadProgram(language, DEFAULT_PANEL),
      startOf(link),
      loadWords(language),
    ]).catch(() => undefined);
    if (opening !== this.openings) return;
    if (!loaded) return this.tell({ key: 'notLoaded' });
    const [program, asked] = loaded;
    const isNewProgram = program !== this.program;
    [this.program, this.language] = [program, language];
    this.sheet = SHEET_NAMES.find((name) => link.has(name));
    this.notice = this.waiting = this.linked = undefined;
    this.wasInMenu = false;
    if (asked && !('key' in asked)) this.startUnlessBusy(asked);
    else if (isNewProgram) this.changeProgram();
    if (asked && 'key' in asked) this.notice = asked;
    if (this.sheet) this.handheld?.pause();
    this.changed();
  }

  /** Opens a part of the page, such as "daily". Only a sheet is a step that the browser's Back undoes. */
  go(part: string): Promise<void> {
    const isStep = !this.sheet && SHEET_NAMES.some((name) => name === part);
    history[isStep ? 'pushState' : 'replaceState'](null, '', this.hashFor(part));
    return this.open();
  }

  /** Answers whether the link's maze may end the unfinished game. */
  decide(isAllowed: boolean): void {
    const start = this.waiting;
    this.waiting = undefined;
    if (start && isAllowed) this.startAfresh(start);
    else {
      this.setAddress('');
      this.powerOn({});
      this.carryOn();
    }
    this.changed();
  }

  async chooseLanguage(language: Language): Promise<void> {
    prefer({ language });
    history.replaceState(null, '', `#${this.sheet ? `${this.sheet}&` : ''}lang=${language}`);
    await this.open();
    if (this.language === language) history.replaceState(null, '', `#${this.sheet ?? ''}`);
  }

  chooseLook(isHandheld: boolean): void {
    prefer({ isHandheld });
    this.handheld?.releaseAll();
    this.isHandheld = isHandheld;
    this.changed();
  }

  /** Restarts the device too, which reads its settings and players only at power-on. */
  restore(backup: Bytes): void {
    this.log.restore(backup);
    this.powerOn({}, false);
    this.handheld?.pause();
    this.changed();
  }

  /** The tab is hidden, or closing. */
  leave(): void {
    this.handheld?.stop();
    this.piezo.close();
  }

  offerUpdate(update: () => void): void {
    this.update = update;
    this.changed();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.changed();
  }

  /** An address within the page. It keeps the language that a link asked for. */
  hashFor(part: string): string {
    const language = languageAmong([linkIn(location.hash).get('lang')]);
    return `#${[part, language && `lang=${language}`].filter(Boolean).join('&')}`;
  }

  private setAddress(part: string): void {
    history.replaceState(null, '', this.hashFor(part));
  }

  /** The device goes to an unfinished game first, which shows whether it is this maze, and how far on. */
  private startUnlessBusy(start: Start): void {
    this.handheld?.stop();
    const isBusy = this.log.facts().hasUnfinishedGame;
    this.powerOn(start, false);
    this.carryOn();
    const { maze } = this.handheld!;
    if (!isBusy || (maze && isMazeOf(start, maze))) this.noteLinked(start);
    else if (maze && maze.visited.filter(Boolean).length <= 1) this.startAfresh(start);
    else {
      this.waiting = start;
      this.handheld?.pause();
    }
  }

  /** At the first visit, or for another language. A player who was on the title or in a game stays there. */
  private changeProgram(): void {
    const before = this.handheld?.screen.name;
    const { screen } = this.powerOn({});
    if (before === 'title' && screen.kind === 'maze') this.handheld!.steer(() => ['fire', 'right']);
    else if (before && before !== 'title') this.carryOn();
  }

  /** Where several play, the device starts on its title, with the pointer on the unfinished game. */
  private carryOn(): void {
    if (this.handheld?.screen.name === 'title' && this.log.facts().hasUnfinishedGame)
      this.handheld.steer(() => ['fire']);
  }

  private startAfresh(start: Start): void {
    this.handheld?.stop();
    const log = this.log.read();
    if (log) this.log.write(withoutUnfinishedGame(log));
    this.powerOn(start, false);
    this.noteLinked(start);
  }

  private noteLinked(start: Start): void {
    this.linked = start;
    // A level is another maze each time, and a reload should go on with this one.
    if (start.code && !linkIn(location.hash).has('daily')) this.setAddress(`code=${start.code}`);
  }

  private powerOn(start: Start, savesFirst = true): Handheld {
    if (savesFirst) this.handheld?.stop();
    this.handheld?.switchOff();
    this.piezo.play(0, 0);
    return (this.handheld = new Handheld({
      program: this.program!,
      start,
      store: this.log,
      onChange: () => this.changed(),
      onPixels: () => this.isHandheld && this.changed(),
      onSound: (hz, inMs) => this.piezo.play(hz, inMs),
    }));
  }

  private changed(): void {
    const screen = this.handheld?.screen;
    const isOver = screen?.kind === 'menu' && screen.name === 'finish';
    // A bad link's notice has been seen once its reader starts another game.
    if (screen?.kind === 'maze' && this.wasInMenu) this.notice = undefined;
    this.wasInMenu = screen?.kind === 'menu' && screen.name !== 'pause';
    // Firefox puts the question to the player, and it would cover the maze.
    if (screen?.kind !== 'maze') this.log.askToLast();
    if (isOver) noteFinish(screen.code);
    if (this.linked && (isOver || screen?.name === 'title')) {
      this.linked = undefined;
      this.setAddress('');
    }
    this.onChange();
  }
}
