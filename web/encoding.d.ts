/** Stands in for the library's own types, which would bring Node's into the page. */
export function legacyHookDecode(bytes: Uint8Array): string;
