import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backed } from '../../shared/journal/backup-format.ts';
import { backupIn } from '../backup/read.ts';
import { backupWords } from '../backup/words.ts';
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
  const { t, language } = voice;
  const { isBusy } = activity;
  const [offer, setOffer] = useState<{ question: string; backed: Backed }>();

  const refuse = (text: string): void =>
    report({ card: 'records', said: [], outcome: { isGood: false, text } });

  async function offerFile([file]: File[]): Promise<void> {
    const read = await backupIn(file, language);
    if (typeof read === 'string') refuse(read);
    else setOffer({ question: t('replaceWithFile', { file: file.name }), backed: read.log });
  }

  const offerOwn = (): Promise<void> =>
    store.journal().then(
      (backed) => setOffer({ question: t('replaceWithOwn'), backed }),
      (error) => refuse(voice.explain(error)),
    );

  return (
    <section class="card">
      <h2>{t('recordsHeading')}</h2>
      <p>{t('recordsAbout')}</p>
      <div class="row">
        <button aria-disabled={isBusy} onClick={() => backUp(voice)}>
          {backupWords(language)('save')}
        </button>
        <FileButton isBusy={isBusy} onFiles={offerFile}>
          {backupWords(language)('restore')}
        </FileButton>
        {store.children.length > 0 && (
          <button aria-disabled={isBusy} onClick={() => isBusy || offerOwn()}>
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
