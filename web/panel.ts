import type { Language } from '../words/languages.ts';

/** What the page gives a panel. A panel is the default export of its folder's panel.tsx, and loads when opened. */
export interface PanelProps {
  language: Language;
  /** The page's own address, for links and QR codes. None when it runs from a file. */
  site: string | undefined;
  /** This browser's records, byte for byte as on a board. */
  log: () => Uint8Array | undefined;
}
