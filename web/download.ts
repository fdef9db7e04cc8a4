/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 60_000;

/** Hands a file to the browser to save. An iOS home-screen app saves nothing, so there it is shared. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const file = new File([content as BlobPart], name, { type });
  const save = (): void => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  };
  if (!(navigator as { standalone?: boolean }).standalone || !navigator.canShare({ files: [file] }))
    return save();
  navigator.share({ files: [file] }).catch((error: Error) => error.name === 'AbortError' || save());
}
