import { join } from 'node:path';
import { type Font, TALL_DIGIT_FONT } from '../../shared/bundle/font.ts';
import { compress } from '../../shared/bundle/heatshrink.ts';
import type { Language } from '../../words/languages.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { encodeMaze } from '../../shared/saves/saved-game.ts';
import { CATALOGUES } from '../../words/catalogue.ts';
import { type PanelName, boardWith, panelIn } from '../profiles/boards.ts';
import { BUILDS } from '../profiles/builds.ts';
import { Alphabet, packDigits } from './alphabet.ts';
import { type BuildOptions, type Firmware, type Program, firmwareOf } from './assemble.ts';
import { loadFigure1 } from './figure-1.ts';
import { type Bundle, compile } from './guards/compile.ts';
import { layOutWords } from './lay-out-words.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { squeeze } from './squeeze/squeeze.ts';

export type { BuildOptions, Firmware };

/** Where firmware/board/probe.ts parts what is flashed from what is not. */
const PROBE_MARK = 'debugger;';

const digitBits = (font: Font): string => btoa(stringOf(packDigits(font)));

function constantsFor(panel: PanelName, lang: Language, alphabet: Alphabet): Record<string, string> {
  const { name, layout } = boardWith(panel);
  const own = BUILDS[name];
  const { rewordings, textFont, bigFont, narrowFont } = own;
  const rewording = rewordings && { english: rewordings.en, translated: rewordings[lang] };
  const laidOut = layOutWords(CATALOGUES[lang], alphabet, `words/${lang}/`, layout.Room, rewording);
  // Only now does the alphabet know the language's letters.
  const textBits = stringOf(alphabet.font(textFont));
  const constants = {
    ...laidOut,
    ...own.constants(panel),
    TEXT_FONT_BITS: btoa(textBits),
    PACKED_FONT_BITS: btoa(compress(textBits)),
    BIG_FONT_BITS: bigFont ? btoa(stringOf(alphabet.font(bigFont))) : '',
    NARROW_FONT_BITS: digitBits(narrowFont),
    TALL_FONT_BITS: digitBits(TALL_DIGIT_FONT),
    FIGURE_1: btoa(encodeMaze(loadFigure1())),
  };
  return Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** `bundle` is the part that is flashed, before it is squeezed. */
export async function compileGame(options: BuildOptions): Promise<{ program: Program; bundle: Bundle }> {
  const { lang = 'en' } = options;
  const panel = panelIn(options);
  const alphabet = new Alphabet(lang);
  const whole = await compile(
    join(PACKAGE_ROOT, 'firmware/board/probe.ts'),
    constantsFor(panel, lang, alphabet),
    boardWith(panel).name,
  );
  const [code, probeCode = ''] = whole.code.trimEnd().split(PROBE_MARK);
  const probe = {
    code: probeCode,
    names: Object.fromEntries(whole.names.longNames),
    characters: alphabet.characters,
  };
  return { program: { panel, lang, code: squeeze(code), probe }, bundle: { ...whole, code } };
}

async function build(options: BuildOptions, check?: (bundle: Bundle) => void): Promise<Firmware> {
  const { program, bundle } = await compileGame(options);
  check?.(bundle);
  return { ...firmwareOf(program, options), sourceMap: bundle.sourceMap, sources: bundle.sources };
}

/** Throws a Failure that names the file and line if the game would go wrong on the board, or if it does not fit. */
export async function buildFirmware(options: BuildOptions = {}): Promise<Firmware> {
  return build(options, (await import('./guards/check.ts')).checkBundle);
}

/** The same bytes without the guards, which are half the wait. Never for a real board. */
export function buildUncheckedFirmware(options: BuildOptions = {}): Promise<Firmware> {
  return build(options);
}
