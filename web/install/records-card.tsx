import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { logInFile } from '../../shared/backups/backup-upload.ts';
import { stringOf } from '../../shared/text/latin1.ts';
import { type Activity, report } from './activity.ts';
import { backUp, restore } from './jobs.ts';
import { News } from './news.tsx';
import { Question } from './question.tsx';
import type { Voice } from './voice.ts';

interface Props {
  activity: Activity;
  voice: Voice;
  /** This browser's own records. */
  ownLog: Uint8Array | undefined;
}

export function RecordsCard({ activity, voice, ownLog }: Props): VNode {
  const { t } = voice;
  const { isBusy } = activity;
  const picker = useRef<HTMLInputElement>(null);
  const [offer, setOffer] = useState<{ question: string; log: Bytes }>();

  async function offerFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      setOffer({ question: t('replaceWithFile', { file: file.name }), log: await logInFile(file) });
    } catch (error) {
      report({ card: 'records', said: [], outcome: { isGood: false, text: voice.explain(error) } });
    }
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
        {ownLog && (
          <button
            aria-disabled={isBusy}
            onClick={() => isBusy || setOffer({ question: t('replaceWithOwn'), log: stringOf(ownLog) })}
          >
            {t('restoreOwn')}
          </button>
        )}
        <input ref={picker} type="file" hidden onChange={(event) => void offerFile(event.currentTarget)} />
      </div>
      <News card="records" activity={activity} voice={voice} />
      {offer && (
        <Question
          text={offer.question}
          yes={t('replace')}
          no={t('cancel')}
          onAnswer={(isYes) => {
            setOffer(undefined);
            if (isYes) restore(voice, offer.log);
          }}
        />
      )}
    </section>
  );
}
