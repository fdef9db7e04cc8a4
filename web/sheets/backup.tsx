import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadBackup, decodeBackup, encodeBackup } from '../../shared/backups/backup-format.ts';
import { logOf } from '../../shared/backups/log-in-memory.ts';
import { DAY_MS, dayOf } from '../daily.ts';
import { download } from '../download.ts';
import type { Session } from '../session.ts';
import { type Notice, useWords } from '../words.ts';
import { FileButton } from './file-button.tsx';

export function Backup({ session }: { session: Session }): VNode {
  const t = useWords();
  const [outcome, setOutcome] = useState<Notice>();
  const save = (): void => {
    const date = new Date(dayOf(new Date()) * DAY_MS).toISOString().split('T')[0];
    download(`number-maze-${date}.json`, encodeBackup(session.log.read() ?? logOf([])), 'application/json');
  };
  const restore = (text: string, file: string): void => {
    try {
      session.restore(decodeBackup(text, file));
      setOutcome({ key: 'restored', gaps: { file } });
    } catch (error) {
      if (!(error instanceof BadBackup)) throw error;
      setOutcome({ key: error.fault, gaps: { file } });
    }
  };
  return (
    <section class="card">
      <h2>{t('backup')}</h2>
      <p>{t('backupWhy')}</p>
      <div class="row">
        <button class="primary" onClick={save}>
          {t('saveBackup')}
        </button>
        <FileButton label={t('restoreBackup')} session={session} onText={restore} onProblem={setOutcome} />
      </div>
      <div role="status">
        {outcome && (
          <p class={outcome.key === 'restored' ? 'note good' : 'note warning'}>
            {t(outcome.key, outcome.gaps)}
          </p>
        )}
      </div>
    </section>
  );
}
