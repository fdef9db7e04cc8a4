import { TEXT_FONT } from '../../../shared/bundle/font.ts';
import { SHORT_DIGIT_FONT, SMALL_FONT } from '../../../shared/bundle/small-font.ts';
import { BLANK } from '../../../shared/saves/log.ts';
import { crc32 } from '../../../shared/text/latin1.ts';
import { SMALL_SCREEN_CATALOGUES } from '../../../words/catalogue.ts';
import type { BoardBuild } from '../common/board-build.ts';
import * as globals from './globals.ts';
import { LogArea } from './log-areas.ts';
import { MACHINE_CODE, offsetOf } from './machine-code.ts';
import { OWN_COLOUR_BYTES, SHAPE_BYTES } from './shapes.ts';

/** Each level of red, green and blue as the panel's six bits, which leaves every colour as it is. */
const COLOUR_TABLE = [32, 64, 32].flatMap((levels) =>
  Array.from({ length: levels }, (_, level) => Math.round((level * 63) / (levels - 1))),
);

export const BUILD: BoardBuild = {
  ...globals,
  declarations: ['firmware/profiles/microbit/drivers/espruino.d.ts'],
  textFont: SMALL_FONT,
  bigFont: TEXT_FONT,
  narrowFont: SHORT_DIGIT_FONT,
  rewordings: SMALL_SCREEN_CATALOGUES,
  constants: () => ({
    IS_SMALL_SCREEN: true,
    HAS_BACK_BUTTONS: true,
    HAS_BATTERY_GAUGE: false,
    HAS_DIMMER: false,
    BLANK_AREA_CRC: crc32(BLANK.repeat(LogArea.Size)) | 0,
    COLOUR_TABLE_BITS: btoa(String.fromCharCode(...COLOUR_TABLE)),
    MACHINE_CODE_BITS: btoa(MACHINE_CODE),
    'ROUTINE_AT.Transmit': offsetOf('transmit'),
    'ROUTINE_AT.Poll': offsetOf('poll'),
    'ROUTINE_AT.Paint': offsetOf('paint'),
    'ROUTINE_AT.Tile': offsetOf('tile'),
    'ROUTINE_AT.Tiles': offsetOf('tiles'),
    'ROUTINE_AT.Job': offsetOf('job'),
    OWN_COLOUR_BITS: btoa(String.fromCharCode(...OWN_COLOUR_BYTES)),
    SHAPE_BITS: btoa(String.fromCharCode(...SHAPE_BYTES)),
  }),
};
