// What the build writes into the game.

// What the board has. Code under a false one is left out of the bundle.
/** Mazes and menus scroll, and long texts turn pages. */
declare const IS_SMALL_SCREEN: boolean;
declare const HAS_BACK_BUTTONS: boolean;
declare const HAS_BATTERY_GAUGE: boolean;
/** The backlight is known to take PWM, so it may be dimmed without being asked to. */
declare const HAS_DIMMER: boolean;

// Bytes come as base64. The build stores `atob` of such a constant as the bytes themselves.
declare const TEXT_FONT_BITS: string;
declare const BIG_FONT_BITS: string;
declare const NARROW_FONT_BITS: string;
declare const TALL_FONT_BITS: string;
declare const FIGURE_1: string;
// These two follow the code, so that a host can set them without a bundler. They are not there while it loads.
/** The packed maze to start in, or "". */
declare const OWN_MAZE: string;
/** The code of the maze to start in, or "". */
declare const OWN_CODE: string;

/** A list from the catalogue. `itemsOf` takes it apart. */
type WordList = string & { isList: true };
type Catalogue = typeof import('../../../words/en/handheld.ts').handheld &
  typeof import('../../../words/en/small-screen.ts').smallScreen;
/** Each use is replaced by its text, laid out for the board. */
declare const words: {
  [Group in keyof Catalogue]: {
    [Name in keyof Catalogue[Group]]: Catalogue[Group][Name] extends string ? string : WordList;
  };
};
