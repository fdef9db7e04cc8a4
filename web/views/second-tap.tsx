import { render } from 'preact';
import type { Language } from '../../words/languages.ts';
import { pageWords } from '../words.ts';
import { Dialog } from './confirm.tsx';

/** Says that a file is ready, over whatever screen made it, and calls `onTap` inside the tap that answers. */
export function askToShare(name: string, onTap: () => void): void {
  const t = pageWords(document.documentElement.lang as Language);
  const holder = document.body.appendChild(document.createElement('div'));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  const answer = (): void => {
    close();
    onTap();
  };
  render(
    <Dialog heading={t('fileReady', { name })} onClose={close}>
      <div class="pair">
        <button class="primary" autofocus onClick={answer}>
          {t('shareFile')}
        </button>
        <button onClick={close}>{t('close')}</button>
      </div>
    </Dialog>,
    holder,
  );
}
