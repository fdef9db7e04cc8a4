import { playNotes } from './piezo.ts';
import { Setting } from '../../shared/saves/settings.ts';
import { settings } from './saves.ts';

/** Call it after drawing: a note would last as long as any drawing that follows. */
export function cue(notes: number[], msEach: number): void {
  if (!settings[Setting.Mute]) playNotes(notes, msEach);
}
