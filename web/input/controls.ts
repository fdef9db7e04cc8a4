import type { Switch } from '../../simulator/script/script.ts';
import type { Session } from '../session.ts';
import { firstChoice, moveFocus } from './focus.ts';

/** The five switches, as keys or a gamepad work them: on the device in play, and on the focus elsewhere. */
export class Controls {
  constructor(private readonly session: Session) {}

  press(name: Switch, isRepeat = false): void {
    const { handheld, isHandheld, sheet, waiting } = this.session;
    const focused = document.activeElement as HTMLElement;
    const control = focused.closest<HTMLElement>('button, a[href]');
    const dialog = document.querySelector('dialog[open]');
    const question = focused.closest('.asking');
    const isCovered = !handheld || dialog || sheet || waiting;
    document.documentElement.classList.add('by-keys');
    if (name === 'fire' && control) {
      if (!isRepeat) control.click();
    } else if (!isCovered && (isHandheld || handheld.screen.kind === 'plain')) handheld.press(name);
    else if (!isCovered && handheld.screen.kind === 'maze' && !question) {
      // A held key would run into the first wall, again and again.
      if (isRepeat) return;
      if (name === 'fire' && handheld.screen.question) firstChoice()?.focus();
      else handheld.tapInMaze(name);
    } else if (name !== 'fire') moveFocus(name, dialog ?? question ?? document.body);
    else if (!isRepeat) firstChoice()?.click();
  }

  release(name: Switch): void {
    this.session.handheld?.release(name);
  }

  /** Escape, or a gamepad's second button. */
  back(): void {
    const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
    if (dialog) dialog.close();
    else document.querySelector<HTMLElement>('[data-back]')?.click();
  }
}
