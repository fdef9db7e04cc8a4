/** Finds hand-ins in any text, such as a pile of pasted messages. */
import { isWhole } from './parcel.ts';

/** Safe Links writes "=" as %3D, and each further wrapping adds 25. Proofpoint writes "*" or "-" for that "%". */
const EQUALS = String.raw`=|[%*-](?:25|2A|2D)*3D`;
/** A mail program breaks a long link over lines, and quotes them in a reply. */
const LINES = String.raw`[\w-]*(?:[ \t]*\r?\n[> \t]*(?!https?:|results)[\w-]+)*`;
const ADDRESS = String.raw`https?://[^\s<>"]*`;
const LINKS = new RegExp(`(?:${ADDRESS}?)?results(?:${EQUALS})(${LINES})|${ADDRESS}`, 'gi');
/** What follows a link's last line may be a greeting, with a word on each line. */
const MOST_LINES_AFTER = 50;
const MOST_LAYERS = 3;

/** The whole parcel in this text, if any. Proofpoint's version 3 puts "__" after it, and version 2 escapes it with "-". */
function unwrapped(text: string, layers = MOST_LAYERS): string | undefined {
  const parcel = text.replace(/__$/, '');
  if (isWhole(parcel)) return parcel;
  const plain = text.split(/-(?!2D|5F)/)[0].replace(/-2D|-5F/g, (escape) => (escape === '-2D' ? '-' : '_'));
  return layers && plain !== text ? unwrapped(plain, layers - 1) : undefined;
}

/** The parcel of each link, whole or not, and once only. A link that is no hand-in gives undefined. */
export function parcelsIn(text: string): (string | undefined)[] {
  const found = new Map<string, string | undefined>();
  for (const [link, rest] of text.matchAll(LINKS)) {
    const lines = rest?.split(/[>\s]+/) ?? [];
    let parcel: string | undefined;
    for (let after = 0; !parcel && after < Math.min(lines.length, MOST_LINES_AFTER); after++)
      parcel = unwrapped(lines.slice(0, lines.length - after).join(''));
    parcel ??= lines.at(0);
    found.set(parcel ?? link, parcel);
  }
  return [...found.values()];
}
