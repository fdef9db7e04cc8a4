import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, or UTF-16 where a byte-order mark says so, as Windows PowerShell and Notepad write it. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Bytes that were not valid Unicode, such as an accent in Windows-1252, decode to U+FFFD. */
export function hasBadBytes(decoded: string): boolean {
  return decoded.includes('\uFFFD');
}
