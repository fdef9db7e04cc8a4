import { decodeText } from '../../shared/text/decode-text.ts';

/** Nothing if the browser cannot read it, as with a folder. */
export async function textOf(file: File): Promise<string | undefined> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes && decodeText(new Uint8Array(bytes));
}
