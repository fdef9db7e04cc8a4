/** Stands in for the library's own types, which would bring Node's into the page. */
export function legacyHookDecode(bytes: Uint8Array): string;
export function toBase64url(bytes: Uint8Array): string;
export function fromBase64url(text: string): Uint8Array;
