import type { BoardName } from './boards.ts';
import type { BoardBuild } from './common/board-build.ts';
import { BUILD as microbit } from './microbit/build.ts';
import { BUILD as pico } from './pico/build.ts';

export const BUILDS: Record<BoardName, BoardBuild> = { pico, microbit };
