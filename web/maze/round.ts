import { Spoiled, hideMaze, isFinished, showMaze, timeOf } from '../../shared/engine/game.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import type { Entry, GameEntry, GameInHand } from '../../shared/journal/journal.ts';
import { type Run, entryOf, playMove, replay } from '../../shared/journal/run.ts';
import { recordFor } from '../../shared/journal/standing.ts';
import { dayOf } from '../daily.ts';
import type { Store } from '../storage/store.ts';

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
    readonly maze: Maze,
  ) {
    this.run = replay(hand, maze);
  }

  get ms(): number {
    return timeOf(this.run.game);
  }

  /** The clock runs for as long as the maze can be seen. */
  setInView(isInView: boolean): void {
    const { game } = this.run;
    if (isInView === Boolean(game.stopwatch)) return;
    if (isInView) showMaze(game, startStopwatch);
    else hideMaze(game);
    if (!isInView) this.save();
  }

  /** Does nothing if another tab has moved first, since this player has not seen where to. */
  move(letter: string): void {
    if (this.entry || this.catchUp()) return;
    playMove(this.run, letter);
    this.hand = { ...this.hand, moves: this.hand.moves + letter, restored: undefined };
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
    this.entry = entryOf(hand, this.run, Date.now(), dayOf(new Date()));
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

  /** Only the first meeting with a maze can set a record. */
  private noteIfSeen(entries: Entry[]): void {
    const { id, code, title, daily } = this.hand;
    const isSeen = entries.some((entry) =>
      entry.type === 'game'
        ? entry.id !== id && entry.code === code && (code || entry.title === title)
        : entry.days?.includes(daily!) || (!code && recordFor(entry.progress.records, title)),
    );
    if (isSeen) this.run.game.spoiled ||= Spoiled.SeenBefore;
  }
}
