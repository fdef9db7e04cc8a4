/** Saves a backup, and restores one at once: it says whom that added, and can be overruled or undone. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LARGEST_BACKUP_BYTES, encodeJournal } from '../../shared/journal/backup-format.ts';
import { logsAmong, ownedBy, presentIn } from '../../shared/journal/match.ts';
import type { Choice } from '../../shared/journal/restore.ts';
import { standingOf } from '../../shared/journal/standing.ts';
import { DAY_MS, dayOf } from '../daily.ts';
import { download } from '../download.ts';
import type { PanelProps } from '../panel.ts';
import { FileButton } from '../views/fields.tsx';
import { ArrivalChoice, type Candidate, arrivalText } from './arrival.tsx';
import './backup.css';
import { type Problem, type Restoring, backupOrProblem, restoreInto, undoIn } from './restoring.ts';
import { type BackupWords, backupWords } from './words.ts';

/** Outlasts the card, so that a restore can be undone after a look at what it did. */
let latest: Restoring | undefined;
/** One change at a time, each on what the last has left. */
let turn = Promise.resolve();

function candidatesFor({ restored: { before } }: Restoring): Candidate[] {
  return presentIn(before).flatMap((child) => {
    const own = ownedBy(child, before.entries);
    return child.name || own.length
      ? { child, games: standingOf(child, own).games, hasLog: logsAmong(own).length > 0 }
      : [];
  });
}

function Report({ t, restoring }: { t: BackupWords; restoring: Restoring }): VNode {
  const { file, restored, isKept } = restoring;
  const { arrivals } = restored;
  if (!arrivals.some(({ isChanged }) => isChanged))
    return <p class="note">{t(arrivals.length ? 'nothingNew' : 'nobody', { file })}</p>;
  return (
    <div class={isKept ? 'note good' : 'note warning'}>
      <p>
        {t('restored', { file })} {isKept || t('notKept')}
      </p>
      <ul>
        {arrivals.map((arrival) => (
          <li key={arrival.from.id}>{arrivalText(t, arrival)}</li>
        ))}
      </ul>
    </div>
  );
}

export function BackupCard({ session, language }: PanelProps): VNode {
  const { store } = session;
  const t = backupWords(language);
  const opener = useRef<HTMLButtonElement>(null);
  const [restoring, setRestoring] = useState(latest);
  const [notice, setNotice] = useState<{ key: Problem | 'reading' | 'undone'; file: string }>();
  const candidates = useMemo(() => (restoring ? candidatesFor(restoring) : []), [restoring]);
  const show = (next: Restoring | undefined): void => setRestoring((latest = next));
  const inTurn = (work: () => Promise<void>): void => void (turn = turn.then(work, work));

  const save = async (): Promise<void> => {
    const date = new Date(dayOf(new Date()) * DAY_MS).toISOString().split('T')[0];
    download(`number-maze-${date}.json`, encodeJournal(await store.journal()), 'application/json');
  };
  const open = (file: File | undefined): void => {
    if (!file) return;
    setNotice({ key: 'reading', file: file.name });
    inTurn(async () => {
      const read = await backupOrProblem(file);
      if ('problem' in read) return setNotice({ key: read.problem, file: file.name });
      show(await restoreInto(store, { file: file.name, backed: read.backed, choices: {} }));
      setNotice(undefined);
    });
  };
  const overrule = (id: string, choice: Choice): void =>
    inTurn(async () => {
      if (!latest) return;
      show(
        await restoreInto(
          store,
          { ...latest, choices: { ...latest.choices, [id]: choice } },
          latest.restored,
        ),
      );
    });
  const undo = (): void =>
    inTurn(async () => {
      if (!latest) return;
      await undoIn(store, latest);
      setNotice({ key: 'undone', file: latest.file });
      show(undefined);
      opener.current?.focus();
    });
  useEffect(() => open(session.takeDropped()));

  const isCalm = notice?.key === 'reading' || notice?.key === 'undone';
  const changes =
    restoring?.restored.arrivals.filter(({ from, isChanged }) => isChanged || from.id in restoring.choices) ??
    [];
  return (
    <section class="card backup">
      <h2>{t('heading')}</h2>
      <p>{t('why')}</p>
      <div class="row">
        <button class="primary" onClick={() => void save()}>
          {t('save')}
        </button>
        <FileButton buttonRef={opener} onFiles={([file]) => open(file)}>
          {t('restore')}
        </FileButton>
      </div>
      <div role="status" class="stack">
        {notice && (
          <p class={isCalm ? 'note' : 'note warning'}>
            {t(notice.key, { file: notice.file, most: LARGEST_BACKUP_BYTES / 2 ** 20 })}
          </p>
        )}
        {restoring && !notice && <Report t={t} restoring={restoring} />}
      </div>
      {restoring && !notice && changes.length > 0 && (
        <>
          <div class="row">
            <button onClick={undo}>{t('undo')}</button>
          </div>
          {candidates.length > 0 &&
            changes.map((arrival) => (
              <ArrivalChoice
                key={arrival.from.id}
                {...{ t, arrival, restoring, candidates }}
                onChoice={(choice) => overrule(arrival.from.id, choice)}
              />
            ))}
        </>
      )}
    </section>
  );
}
