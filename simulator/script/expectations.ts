/** Each check returns nothing if it holds, or what to tell the user. */
import type { BoardProfile } from '../../firmware/profiles/boards.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { printable } from '../../shared/text/quote.ts';
import { fileProblem } from '../../shared/files/file-problem.ts';
import { readPlainFile } from '../../shared/files/read.ts';
import { writeOutput } from '../../shared/files/write.ts';
import { describeDifference, differencePng } from '../pictures/difference.ts';
import { type Pixels, samePixels } from '../pictures/picture.ts';
import { encodePng } from '../pictures/png.ts';
import { decodePanelPng } from '../pictures/read-png.ts';
import { readScreen } from '../reader/read-screen.ts';
import { screenText } from '../reader/screen-text.ts';

/** The panel's pixels, not compressed at all, take 0.3 MB. */
const LARGEST_PICTURE = 2 ** 20;

export const textOf = (pixels: Pixels): string => screenText(readScreen(pixels)).trimEnd();

const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim().toLowerCase();

export function checkText(pixels: Pixels, text: string, present: boolean): string | undefined {
  const screen = textOf(pixels);
  if (plain(screen).includes(plain(text)) === present) return undefined;
  return `expected ${present ? '' : 'no '}"${printable(text)}", but the screen shows:\n${screen}`;
}

export function readPicture(path: string, where: string, board: BoardProfile): Pixels {
  try {
    return decodePanelPng(readPlainFile(path, LARGEST_PICTURE), board.layout.Screen);
  } catch (error) {
    const reason = printable(`${path}: ${fileProblem(error)}`);
    throw new UsageError(`${where}: cannot use ${reason}. A "shot" line makes such a picture.`);
  }
}

/** Lines are compared in place. */
function textDifference(expected: string, actual: string): string {
  if (expected === actual) return 'The text is the same.';
  const [before, after] = [expected.split('\n'), actual.split('\n')];
  const rows = Array.from({ length: Math.max(before.length, after.length) }, (_, row) => {
    const [was, is] = [before[row] ?? '', after[row] ?? ''];
    return was === is ? [`  ${is}`] : [was && `- ${was}`, is && `+ ${is}`].filter(Boolean);
  });
  return ['- expected, + actual', ...rows.flat().map((row) => row.trimEnd())].join('\n');
}

/** On a difference, it leaves NAME.actual.png and NAME.diff.png beside the expected picture. */
export async function checkPicture(
  pixels: Pixels,
  expected: Pixels,
  path: string,
): Promise<string | undefined> {
  if (samePixels(pixels, expected)) return undefined;
  const [actualPath, diffPath] = ['actual', 'diff'].map((kind) => path.replace(/\.png$/i, `.${kind}.png`));
  let advice = `See ${diffPath}. If the change is right, rename ${actualPath} to ${path}.`;
  try {
    await writeOutput(actualPath, encodePng(pixels));
    await writeOutput(diffPath, differencePng(expected, pixels));
  } catch (error) {
    advice = (error as Error).message;
  }
  return [
    `the panel is not as in ${printable(path)}: ${describeDifference(expected, pixels)}.`,
    textDifference(textOf(expected), textOf(pixels)),
    printable(advice),
  ].join('\n');
}
