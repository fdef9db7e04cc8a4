import type { Program } from '../firmware/host/assemble.ts';
import type { PanelName } from '../firmware/profiles/boards.ts';
import type { Language } from '../words/languages.ts';

/** The game as the package's build compiled it. Each is a part of its own, fetched when it is wanted. */
export async function loadProgram(language: Language, panel: PanelName): Promise<Program> {
  return ((await import(`../dist/programs/${language}-${panel}.json`)) as { default: Program }).default;
}
