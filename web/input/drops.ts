import type { Session } from '../session.ts';

/** A child's hand finds Ctrl+V by accident, so on these screens it does nothing. */
const IN_PLAY = ['maze', 'pause', 'help', 'finish', 'busy', 'handheld', 'check', 'together'];

/** A maze or a backup can be dropped anywhere on the game, and a maze pasted. Panels see to their own files. */
export function watchDrops(session: Session): void {
  const isOurs = (): boolean => !['teach', 'results', 'install'].includes(session.screen);
  addEventListener('dragover', (event) => {
    if (isOurs() && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!isOurs() || !file) return;
    event.preventDefault();
    session.drop(file);
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (!isOurs() || IN_PLAY.includes(session.screen)) return;
    if (target instanceof Element && target.matches('input, textarea')) return;
    const text = clipboardData?.getData('text');
    const file = text ? new File([text], 'maze.txt') : clipboardData?.files[0];
    if (file) session.drop(file);
  });
}
