import { formatAction, formatSetup } from './format.ts';
import type { Action, Setup } from './script.ts';

const TITLE = '# A Number Maze recording. Replay it with: number-maze run FILE';

/** The text of a script that grows as it is played. */
export class Recording {
  /** Of all that was added. */
  length = 0;
  private readonly lines: string[];
  /** Of the last line, if it is a wait. */
  private waitMs: number | undefined;

  constructor(setup: Setup) {
    this.lines = [TITLE, ...formatSetup(setup), ''];
  }

  /** Waits in a row share one line. They must be whole milliseconds, so that it never gets shorter. */
  add(action: Action): { line: string; replacesLast: boolean } {
    const replacesLast = action.kind === 'wait' && this.waitMs !== undefined;
    this.waitMs = action.kind === 'wait' ? (this.waitMs ?? 0) + action.ms : undefined;
    const line = formatAction(this.waitMs === undefined ? action : { kind: 'wait', ms: this.waitMs });
    if (replacesLast) this.length -= this.lines.pop()!.length;
    this.length += line.length;
    this.lines.push(line);
    return { line, replacesLast };
  }

  text(): string {
    return `${this.lines.join('\n')}\n`;
  }
}
