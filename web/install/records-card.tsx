import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Backed } from '../../shared/backups/backup-format.ts';
import { backupInFile } from '../../shared/backups/backup-upload.ts';
import type { Store } from '../storage/store.ts';
import { type Activity, report } from './activity.ts';
import { backUp, restore } from './jobs.ts';
import { News } from './news.tsx';
import { ReplaceQuestion } from './replace-question.tsx';
import type { Voice } from './voice.ts';

interface Props {
  activity: Activity;
  voice: Voice;
  store: Store;
}

export function RecordsCard({ activity, voice, store }: Props): VNode {
  const { t } = voice;
  const { isBusy } = activity;
  const picker = useRef<HTMLInputElement>(null);
  const [offer, setOffer] = useState<{ question: string; backed: Backed }>();

  function ask(question: string, reading: Promise<Backed>): void {
    reading.then(
      (backed) => setOffer({ question, backed }),
      (error: unknown) =>
        report({ card: 'records', said: [], outcome: { isGood: false, text: voice.explain(error) } }),
    );
  }

  function offerFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) ask(t('replaceWithFile', { file: file.name }), backupInFile(file));
    // Choosing the same file again must count as a change.
    input.value = '';
  }

  return (
    <section class="card">
      <h2>{t('recordsHeading')}</h2>
      <p>{t('recordsAbout')}</p>
      <div class="row">
        <button aria-disabled={isBusy} onClick={() => backUp(voice)}>
          {t('backUp')}
        </button>
        <button aria-disabled={isBusy} onClick={() => isBusy || picker.current?.click()}>
          {t('restoreFile')}
        </button>
        {store.children.length > 0 && (
          <button aria-disabled={isBusy} onClick={() => isBusy || ask(t('replaceWithOwn'), store.journal())}>
            {t('restoreOwn')}
          </button>
        )}
        <input ref={picker} type="file" hidden onChange={(event) => offerFile(event.currentTarget)} />
      </div>
      <News card="records" activity={activity} voice={voice} />
      {offer && (
        <ReplaceQuestion
          {...offer}
          voice={voice}
          onAnswer={(log) => {
            setOffer(undefined);
            if (log) restore(voice, log);
          }}
        />
      )}
    </section>
  );
}
