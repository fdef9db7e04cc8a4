/** The large screen's font is stored compressed, since its board is shorter of flash than of memory. */
// Set by the build.
declare const PACKED_FONT_BITS: string;
declare function unpack(packed: string): string;

let unpacked: string;

export function textFont(): string {
  return (unpacked = unpacked || unpack(atob(PACKED_FONT_BITS)));
}
