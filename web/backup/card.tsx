/** Saves a backup, and restores one at once: it says whom that added, and can be overruled or undone. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { logsAmong, ownedBy, presentIn } from '../../shared/journal/match.ts';
import type { Choice } from '../../shared/journal/restore.ts';
import { standingOf } from '../../shared/journal/standing.ts';
import type { PanelProps } from '../panel.ts';
import { lastRestore } from '../storage/last-restore.ts';
import { FileButton } from '../views/fields.tsx';
import { ArrivalChoice, type Candidate, arrivalText } from './arrival.tsx';
import { backupIn } from './read.ts';
import './backup.css';
import { type Restoring, restoreInto, undoLastRestore } from './restoring.ts';
import { saveBackup } from './save.ts';
import { type BackupWords, backupWords } from './words.ts';

/** Outlasts the card, so that a restore can be overruled after a look at what it did. */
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
  const [notice, setNotice] = useState<{ text: string; isProblem?: true }>();
  const candidates = useMemo(() => (restoring ? candidatesFor(restoring) : []), [restoring]);
  const show = (next: Restoring | undefined): void => setRestoring((latest = next));
  // It fails only where the games cannot be read, and the page says that itself.
  const inTurn = (work: () => Promise<void>): void =>
    void (turn = turn.then(work).catch(() => setNotice(undefined)));
  const last = lastRestore.get();

  const open = (file: File | undefined): void => {
    if (!file) return;
    setNotice({ text: t('reading', { file: file.name }) });
    inTurn(async () => {
      const read = await backupIn(file, language);
      if (typeof read === 'string') return setNotice({ text: read, isProblem: true });
      show(await restoreInto(store, { file: file.name, backed: read.log, choices: {} }));
      setNotice(undefined);
    });
  };
  const overrule = (id: string, choice: Choice): void =>
    inTurn(async () => {
      if (!latest) return;
      const choices = { ...latest.choices, [id]: choice };
      show(await restoreInto(store, { ...latest, choices }, latest.restored));
    });
  const undo = (): void =>
    inTurn(async () => {
      await undoLastRestore(store);
      setNotice({ text: t('undone', { file: last!.file }) });
      show(undefined);
      opener.current?.focus();
    });
  useEffect(() => open(session.takeDropped()));

  const isLast = restoring && !notice && restoring.restored.undo.stamp === last?.undo.stamp;
  return (
    <section class="card backup">
      <h2>{t('heading')}</h2>
      <p>{t('why')}</p>
      <div class="row">
        <button class="primary" onClick={() => void saveBackup(store)}>
          {t('save')}
        </button>
        <FileButton buttonRef={opener} onFiles={([file]) => open(file)}>
          {t('restore')}
        </FileButton>
      </div>
      <div role="status" class="stack">
        {notice && <p class={notice.isProblem ? 'note warning' : 'note'}>{notice.text}</p>}
        {restoring && !notice && <Report t={t} restoring={restoring} />}
      </div>
      {last && last.undo.made.length > 0 && (
        <div class="row">
          <button onClick={undo}>{t('undo')}</button>
          {!isLast && <p>{t('lastRestore', { file: last.file })}</p>}
        </div>
      )}
      {isLast &&
        candidates.length > 0 &&
        restoring.restored.arrivals
          .filter(({ from, isChanged }) => isChanged || from.id in restoring.choices)
          .map((arrival) => (
            <ArrivalChoice
              key={arrival.from.id}
              {...{ t, arrival, restoring, candidates }}
              onChoice={(choice) => overrule(arrival.from.id, choice)}
            />
          ))}
    </section>
  );
}
