import { askToShare } from './views/second-tap.tsx';

/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 60_000;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** A share must start inside a tap. If the file took so long that the tap has run out, another is asked for. */
function share(file: File): void {
  navigator.share({ files: [file] }).catch(({ name }: Error) => {
    if (name === 'NotAllowedError') askToShare(file.name, () => share(file));
    else if (name !== 'AbortError') save(file);
  });
}

/** Hands a file to the browser to save. An iOS home-screen app saves nothing, so there it is shared. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const file = new File([content as BlobPart], name, { type });
  if ((navigator as { standalone?: boolean }).standalone && navigator.canShare({ files: [file] }))
    share(file);
  else save(file);
}
