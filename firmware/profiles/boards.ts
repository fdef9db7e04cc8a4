/** What hosts know of each board. In a host, `#profile/` is the default board; in a bundle, the one it is built for. */
import * as microbitFlash from './microbit/flash-map.ts';
import * as microbitIdentity from './microbit/identity.ts';
import * as microbitLayout from './microbit/layout.ts';
import { PRELUDE } from './microbit/prelude.ts';
import * as picoFlash from './pico/flash-map.ts';
import * as picoIdentity from './pico/identity.ts';
import * as picoLayout from './pico/layout.ts';
import { PANELS } from './pico/panels.ts';

export const BOARD_NAMES = ['pico', 'microbit'] as const;
export const [DEFAULT_BOARD] = BOARD_NAMES;

export type BoardName = (typeof BOARD_NAMES)[number];
/** A program is built for one of these, and each belongs to one board. */
export type PanelName = (typeof PANELS)[number] | 'shield';
export type Layout = typeof picoLayout;

export interface BoardProfile {
  name: BoardName;
  identity: typeof picoIdentity.BOARD;
  Flash: typeof microbitFlash.Flash;
  FileName: { Loader: string; Game: string };
  /** Files that Espruino runs before the loader. They are stored after it, and padded to its size. */
  preludes: { name: string; path: string; content: string }[];
  /** The first is the default. */
  panels: readonly PanelName[];
  layout: Layout;
  /** B and menu, beside the stick and fire. */
  hasBackButtons: boolean;
}

export const BOARDS: Record<BoardName, BoardProfile> = {
  pico: {
    name: 'pico',
    identity: picoIdentity.BOARD,
    ...picoFlash,
    preludes: [],
    panels: PANELS,
    layout: picoLayout,
    hasBackButtons: false,
  },
  microbit: {
    name: 'microbit',
    identity: microbitIdentity.BOARD,
    ...microbitFlash,
    preludes: [{ name: microbitFlash.FileName.Prelude, path: 'prelude.js', content: PRELUDE }],
    panels: ['shield'],
    layout: microbitLayout,
    hasBackButtons: true,
  },
};

export function boardWith(panel: PanelName): BoardProfile {
  return Object.values(BOARDS).find(({ panels }) => panels.includes(panel))!;
}

/** The panel that these options ask for. */
export function panelIn({ board, panel }: { board?: BoardName; panel?: PanelName }): PanelName {
  return panel ?? BOARDS[board ?? DEFAULT_BOARD].panels[0];
}
