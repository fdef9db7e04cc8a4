import { zlibSync } from 'fflate';
import { DEFAULT_BOARD, boardWith, panelIn } from '../../firmware/profiles/boards.ts';
import { type Maze, goalOf, twoDigits } from '../../shared/engine/maze.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { type Action, NO_LOG, SCRIPT_VERSION, type Setup } from './script.ts';

/** A device's log as one word. It is mostly blank flash, so it packs very small. */
function logToText(log: Uint8Array | undefined): string {
  return log ? btoa(stringOf(zlibSync(log))) : NO_LOG;
}

function mazeLines(maze: Maze): string[] {
  const cells = Array.from(maze.cells, (value, cell) =>
    cell === goalOf(maze) ? `[${twoDigits(value)}]` : twoDigits(value),
  );
  const rows = Array.from({ length: maze.height }, (_, row) =>
    cells.slice(row * maze.width, (row + 1) * maze.width).join(' '),
  );
  return [`rules: ${maze.rules}`, ...rows];
}

export function formatSetup(setup: Setup): string[] {
  const { seed, panel, lang = 'en', maze, code, log } = setup;
  const board = boardWith(panelIn(setup));
  const lines = [`version ${SCRIPT_VERSION}`];
  if (board.name !== DEFAULT_BOARD) lines.push(`board ${board.name}`);
  if (lang !== 'en') lines.push(`lang ${lang}`);
  if (seed !== undefined) lines.push(`seed ${seed}`);
  if (panel && board.panels.length > 1) lines.push(`panel ${panel}`);
  if (code) lines.push(`code ${code}`);
  if (maze) lines.push(...mazeLines(maze).map((line) => `maze ${line}`));
  if (log) lines.push(`log ${logToText(log)}`);
  return lines;
}

export function formatAction(action: Action): string {
  switch (action.kind) {
    case 'tap':
    case 'press':
    case 'release':
      return `${action.kind} ${action.switch}`;
    case 'wait':
      return `wait ${action.ms}`;
    case 'power':
    case 'screen':
      return action.kind;
    case 'setlog':
      return `setlog ${logToText(action.log)}`;
    case 'shot':
      return `shot "${action.path}"`;
    case 'expect-text':
      return `expect ${action.present ? '' : 'no '}text "${action.text}"`;
    case 'expect-picture':
      return `expect picture "${action.path}"`;
  }
}
