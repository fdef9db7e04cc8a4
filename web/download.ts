/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 60_000;

/** Hands a file to the browser to save. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
