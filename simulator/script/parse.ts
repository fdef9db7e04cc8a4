import { mazeFromCode } from '../../shared/topics/make-maze.ts';
import { checkFitsHandheld, startOnHandheld } from '../../shared/mazes/handheld-start.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { parseMazeFile } from '../../shared/maze-files/maze-file.ts';
import { BOARDS, BOARD_NAMES } from '../../firmware/profiles/boards.ts';
import { PANELS } from '#profile/panels.ts';
import { withRoute } from '../../shared/mazes/solver.ts';
import type { Maze } from '../../shared/engine/maze.ts';
import { parseAction, refuse, splitWord, withoutComment } from './parse-line.ts';
import { logFromText } from './parse-log.ts';
import { LARGEST_SEED, SCRIPT_VERSION, type Script, type Setup } from './script.ts';

const MOST_PROBLEMS_SHOWN = 10;

class NewerScript extends UsageError {}

/** Every setup line but `maze`, which may come many times. */
const SETTINGS = new Map<string, (text: string, script: Script) => Setup>([
  ['version', readVersion],
  ['seed', (text) => ({ seed: readSeed(text) })],
  ['board', (text) => ({ board: readChoice('board', BOARD_NAMES, text) })],
  ['panel', (text) => ({ panel: readChoice('panel', PANELS, text) })],
  ['lang', (text) => ({ lang: readChoice('lang', LANGUAGES, text) })],
  ['code', (text) => startOnHandheld(mazeFromCode(text))],
  ['log', (text) => ({ log: logFromText(text) })],
]);

function readVersion(text: string, script: Script): Setup {
  if (!/^[1-9]\d*$/.test(text)) refuse('version', `a number such as ${SCRIPT_VERSION}`, text);
  if (Number(text) > SCRIPT_VERSION)
    throw new NewerScript('this script comes from a newer Number Maze. Update yours to run it.');
  script.version = Number(text);
  return {};
}

function readSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_SEED) return Number(text);
  refuse('seed', `a whole number from 0 to ${LARGEST_SEED}`, text);
}

function readChoice<Choice extends string>(what: string, choices: readonly Choice[], text: string): Choice {
  const takes = `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
  return choices.find((choice) => choice === text.toLowerCase()) ?? refuse(what, takes, text);
}

/** `lines` is sparse, so that the maze reader's line numbers are the script's. */
function readMaze(lines: string[]): Maze {
  const { grid, goal } = parseMazeFile(lines.join('\n'));
  checkFitsHandheld(grid, 'the maze');
  const maze = withRoute(grid, goal);
  if (!maze) throw new UsageError('the maze has no route to its goal.');
  return maze;
}

/** Reads a whole script, or throws a UsageError that lists its bad lines as NAME:LINE. */
export function parseScript(text: string, name = 'script'): Script {
  const script: Script = { version: 1, setup: {}, actions: [] };
  const problems: string[] = [];
  const settingsSeen = new Set<string>();
  const mazeLines: string[] = [];

  const readLine = (word: string, rest: string, line: number): void => {
    const setting = SETTINGS.get(word);
    if (!setting && word !== 'maze') {
      script.actions.push(Object.assign(parseAction(word, rest), { line }));
      return;
    }
    if (script.actions.length) throw new UsageError(`${word} must come before the first action.`);
    if (setting && settingsSeen.has(word)) throw new UsageError(`${word} is given twice. Keep one.`);
    settingsSeen.add(word);
    if (setting) Object.assign(script.setup, setting(rest, script));
    else mazeLines[line - 1] = rest;
    const { board, panel } = script.setup;
    if (/board|panel/.test(word) && board && panel && !BOARDS[board].panels.includes(panel))
      throw new UsageError(`board ${board} takes no panel line.`);
  };
  /** Returns whether it is worth reading on. */
  const attempt = (line: number, read: () => void): boolean => {
    try {
      read();
      return true;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      problems.push(`${name}:${line}: ${error.message}`);
      return problems.length < MOST_PROBLEMS_SHOWN && !(error instanceof NewerScript);
    }
  };

  const isRead = text.split(/\r\n?|\n/).every((raw, index) => {
    const [word, rest] = splitWord(withoutComment(raw));
    return !word || attempt(index + 1, () => readLine(word, rest, index + 1));
  });
  if (isRead && mazeLines.length) {
    attempt(mazeLines.findIndex((line) => line !== undefined) + 1, () => {
      if (settingsSeen.has('code')) throw new UsageError('a script starts in a maze or a code, not both.');
      script.setup.maze = readMaze(mazeLines);
    });
  }
  if (problems.length) throw new UsageError([...problems, 'Nothing was run.'].join('\n'));
  return script;
}
