import { Spoiled, hideMaze, isFinished, showMaze, timeOf } from '../../shared/engine/game.ts';
import type { Entry, GameEntry, GameInHand } from '../../shared/journal/journal.ts';
import { recordFor, recordTitle } from '../../shared/journal/kind.ts';
import { type Run, entryOf, playMove, replay } from '../../shared/journal/run.ts';
import { pointedCell } from '../../shared/journal/ways.ts';
import type { TwistedMaze } from '../../shared/mazes/twists/twist.ts';
import { stageOf } from '../../shared/topics/stages.ts';
import { aidsOf, firstAids } from '../../shared/tutor/aids.ts';
import { today } from '../daily.ts';
import { type Puzzle, type Wanted, isSameMaze, puzzleOf, sourceOf } from '../puzzles.ts';
import { type Store, newId } from '../storage/store.ts';

/** A maze that is left untouched before this has not been studied. */
const GLANCE_MS = 10_000;

function startStopwatch(): () => number {
  const start = performance.now();
  return () => performance.now() - start;
}

/** The game in hand: its clock, and its place in the store, which other tabs may be playing too. */
export class Round {
  run: Run;
  /** Set once it is over. */
  entry: GameEntry | undefined;

  constructor(
    private readonly store: Store,
    public hand: GameInHand,
    readonly maze: TwistedMaze,
  ) {
    this.run = replay(hand, maze);
  }

  /** A new game, which is saved at once. */
  static begin(
    store: Store,
    child: string,
    wanted: Partial<Wanted>,
    { maze, text, ...names }: Puzzle,
  ): Round {
    const { stage, task, daily, isEasier } = wanted;
    const aids = { ...firstAids({ task, twist: names.twist }, store.entries(child)), ...wanted.aids };
    return Round.fresh(store, { ...names, child, stage, task, daily, isEasier, aids, maze: text }, maze);
  }

  /** A game whose maze cannot be made is dropped. */
  static async resume(store: Store, hand: GameInHand): Promise<Round | undefined> {
    const puzzle = await puzzleOf(sourceOf(hand));
    const { aids = aidsOf(stageOf(hand.stage)) } = hand;
    if (!('key' in puzzle)) return new Round(store, { ...hand, aids, maze: puzzle.text }, puzzle.maze);
    store.endGame(hand);
    return undefined;
  }

  private static fresh(
    store: Store,
    hand: Omit<GameInHand, 'id' | 'at' | 'moves' | 'ms'>,
    maze: TwistedMaze,
  ): Round {
    const start = { id: newId(), at: Date.now(), moves: '', times: [], answers: [], ms: 0 };
    const round = new Round(store, { ...hand, ...start, from: undefined, restored: undefined }, maze);
    round.save();
    return round;
  }

  /** The same maze as a new game, which sets no record. */
  again(): Round {
    if (!this.entry) this.end();
    return Round.fresh(this.store, { ...this.hand, spoiled: Spoiled.SeenBefore }, this.maze);
  }

  get ms(): number {
    return timeOf(this.run.game);
  }

  private get tenths(): number {
    return Math.floor(this.ms / 100);
  }

  /** The clock runs for as long as the maze can be seen. */
  setInView(isInView: boolean): void {
    const { game } = this.run;
    if (isInView === Boolean(game.stopwatch)) return;
    if (isInView) showMaze(game, startStopwatch);
    else hideMaze(game);
    if (!isInView) this.save();
  }

  /** The cell that the lesson's hand points at just now, if any. */
  pointsAt(): number | undefined {
    return pointedCell(this.run, this.tenths);
  }

  /** Takes a letter of GameInHand.moves, and any typed answer. It does nothing if another tab has moved first. */
  move(letter: string, answer?: number): void {
    if (this.entry || this.catchUp()) return;
    const { tenths } = this;
    const { moves, times = [], answers = [] } = this.hand;
    playMove(this.run, letter, tenths, answer);
    this.hand = {
      ...this.hand,
      moves: moves + letter,
      times: [...times, tenths],
      answers: answers.concat(answer ?? []),
      restored: undefined,
    };
    if (isFinished(this.run.game)) this.end();
    else this.save();
  }

  save(): void {
    if (this.entry || this.endedElsewhere()) return;
    this.store.saveGame((this.hand = { ...this.hand, ms: Math.floor(this.ms) }));
  }

  end(): void {
    const { store } = this;
    hideMaze(this.run.game);
    this.noteIfSeen(store.entries(this.hand.child) ?? []);
    const hand = { ...this.hand, ms: this.ms };
    this.entry = entryOf(hand, this.run, store.endTime(hand.child), today());
    store.endGame(hand, hand.moves || hand.from || hand.ms > GLANCE_MS ? this.entry : undefined);
  }

  /** Takes over what another tab has played. Returns whether that moved anything. */
  catchUp(): boolean {
    const furthest = this.store.furthest(this.hand);
    const { game } = this.run;
    if (furthest.moves === this.hand.moves) {
      game.elapsedMs += Math.max(0, furthest.ms - this.ms);
      return false;
    }
    this.run = replay((this.hand = furthest), this.maze);
    this.setInView(Boolean(game.stopwatch));
    return true;
  }

  endedElsewhere(): Entry | undefined {
    return this.entry ? undefined : this.store.endOf(this.hand);
  }

  /** Only the first meeting with a maze can set a record. A twist does not make its route new. */
  private noteIfSeen(entries: Entry[]): void {
    const { id, code, daily } = this.hand;
    const isSeen = entries.some((entry) =>
      entry.type === 'game'
        ? entry.id !== id && isSameMaze({ ...entry, twist: undefined }, { ...this.hand, twist: undefined })
        : entry.days?.includes(daily!) ||
          (!code && recordFor(entry.progress.records, recordTitle(this.hand))),
    );
    if (isSeen) this.run.game.spoiled ||= Spoiled.SeenBefore;
  }
}
