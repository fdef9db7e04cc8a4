/** How each module's glass is wired, and so what it takes to show a picture upright in true colours. */
import { Screen as ShieldScreen } from '../../firmware/profiles/microbit/layout.ts';
import { Screen } from '../../firmware/profiles/pico/layout.ts';
import type { PanelModel } from '../../firmware/profiles/pico/panels.ts';
import type { ShieldKind } from './hardware.ts';

export const [MIRROR_Y, MIRROR_X, SWAP_XY, BGR] = [0x80, 0x40, 0x20, 0x08];

export interface PanelModule {
  /** As the eye sees it. */
  width: number;
  height: number;
  /** The orientation in which the controller's columns run to the right, and its rows down. */
  upright: number;
  needsInversion: boolean;
  ratedHz: number;
  /** The latest that the controller is thought to leave its reset, after power. */
  resetMs: number;
  /** Its own commands, and how many parameters each has. */
  commands: [code: number, parameters: number][];
}

const LARGE = { width: Screen.Width, height: Screen.Height, resetMs: 280 };

export const PANEL_MODULES: Record<PanelModel, PanelModule> = {
  st7789: { ...LARGE, upright: 0, needsInversion: true, ratedHz: 62.5e6, commands: [] },
  ili9341: {
    ...LARGE,
    upright: MIRROR_X | BGR,
    needsInversion: false,
    ratedHz: 10e6,
    // prettier-ignore
    commands: [[0x26, 1], [0xc0, 1], [0xc1, 1], [0xc5, 2], [0xc7, 1]],
  },
};

/** It lies on its side, and the board itself lets it out of reset. */
export function shieldModule({ controller, isTurned }: Exclude<ShieldKind, string>): PanelModule {
  const isIli = controller === 'ili9163c';
  return {
    width: ShieldScreen.Width,
    height: ShieldScreen.Height,
    upright: SWAP_XY | (isTurned ? MIRROR_Y : MIRROR_X) | (isIli ? BGR : 0),
    needsInversion: controller === 'inverted',
    ratedHz: 15e6,
    resetMs: 0,
    // prettier-ignore
    commands: [[0x2d, 128], [0xb1, isIli ? 2 : 3], [0xe0, 16], [0xe1, 16]],
  };
}
