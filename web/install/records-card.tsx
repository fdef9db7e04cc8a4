import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backed } from '../../shared/journal/backup-format.ts';
import { backupInFile } from '../../shared/journal/backup-upload.ts';
import type { Store } from '../storage/store.ts';
import { FileButton } from '../views/fields.tsx';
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
  const [offer, setOffer] = useState<{ question: string; backed: Backed }>();

  function ask(question: string, reading: Promise<Backed>): void {
    reading.then(
      (backed) => setOffer({ question, backed }),
      (error: unknown) =>
        report({ card: 'records', said: [], outcome: { isGood: false, text: voice.explain(error) } }),
    );
  }

  const offerFile = ([file]: File[]): void =>
    ask(t('replaceWithFile', { file: file.name }), backupInFile(file));

  return (
    <section class="card">
      <h2>{t('recordsHeading')}</h2>
      <p>{t('recordsAbout')}</p>
      <div class="row">
        <button aria-disabled={isBusy} onClick={() => backUp(voice)}>
          {t('backUp')}
        </button>
        <FileButton isBusy={isBusy} onFiles={offerFile}>
          {t('restoreFile')}
        </FileButton>
        {store.children.length > 0 && (
          <button aria-disabled={isBusy} onClick={() => isBusy || ask(t('replaceWithOwn'), store.journal())}>
            {t('restoreOwn')}
          </button>
        )}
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
