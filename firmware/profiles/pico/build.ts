import { NARROW_DIGIT_FONT, TEXT_FONT } from '../../../shared/bundle/font.ts';
import type { BoardBuild } from '../common/board-build.ts';
import * as globals from './globals.ts';
import { Glyph } from './layout.ts';

export const BUILD: BoardBuild = {
  ...globals,
  declarations: [],
  textFont: { ...TEXT_FONT, height: Glyph.Height },
  narrowFont: NARROW_DIGIT_FONT,
  constants: (panel) => ({
    IS_SMALL_SCREEN: false,
    HAS_BACK_BUTTONS: false,
    HAS_BATTERY_GAUGE: true,
    HAS_DIMMER: true,
    IS_ILI9341: panel === 'ili9341',
  }),
};
