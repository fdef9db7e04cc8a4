import type { Font } from '../../../shared/bundle/font.ts';
import type { Rewording } from '../../../words/en/small-screen.ts';
import type { Language } from '../../../words/languages.ts';
import type { PanelName } from '../boards.ts';

/** What only the builder needs to know of a board. */
export interface BoardBuild {
  PIN_NAMES: Set<string>;
  BOARD_GLOBALS: Set<string>;
  /** Files that declare more of Espruino for its drivers, from the package's root. */
  declarations: string[];
  textFont: Font;
  /** Big text has a font of its own, or else is the text font doubled. */
  bigFont?: Font;
  /** For the fullest boards. */
  narrowFont: Font;
  /** Words that take the place of the handheld's usual ones, or add to them. */
  rewordings?: Record<Language, Rewording>;
  /** The abilities in firmware/board/types/build.d.ts, and whatever its drivers ask for. */
  constants(panel: PanelName): Record<string, boolean | number | string>;
}
