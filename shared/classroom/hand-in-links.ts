/** Finds hand-ins in any text, such as a pile of pasted messages. */
import { isWhole } from './parcel.ts';

/** Safe Links writes "=" as %3D, and each further wrapping adds 25. Proofpoint writes "*" or "-" for that "%". */
const EQUALS = String.raw`=|[%*-](?:25|2A|2D)*3D`;
/** A mail program breaks a long link over lines, and quotes them in a reply. */
const LINES = String.raw`[\w-]*(?:[ \t]*\r?\n[> \t]*(?!https?:|results)[\w-]+)*`;
const ADDRESS = String.raw`https?://[^\s<>"]*`;
const LINKS = new RegExp(`(?:${ADDRESS}?)?results(${EQUALS})(${LINES})|${ADDRESS}`, 'gi');
/** What follows a link's last line may be a greeting, with a word on each line. */
const MOST_LINES_AFTER = 50;

/** A parcel ends in a digit or a letter, so underscores after it are Proofpoint's. */
function unwrapped(text: string, equals: string): string {
  const plain = equals[0] === '-' ? text.replaceAll('-5F', '_').replaceAll('-2D', '-') : text;
  return plain.endsWith('__') ? plain.slice(0, -2) : plain;
}

/** The parcel of each link, whole or not, and once only. A link that is no hand-in gives undefined. */
export function parcelsIn(text: string): (string | undefined)[] {
  const found = new Map<string, string | undefined>();
  for (const [link, equals, rest] of text.matchAll(LINKS)) {
    const lines = rest?.split(/[>\s]+/) ?? [];
    let parcel = equals && unwrapped(lines[0], equals);
    for (let count = lines.length; count > Math.max(1, lines.length - MOST_LINES_AFTER); count--) {
      const joined = unwrapped(lines.slice(0, count).join(''), equals);
      if (isWhole(joined)) parcel = joined;
    }
    found.set(parcel ?? link, parcel);
  }
  return [...found.values()];
}
