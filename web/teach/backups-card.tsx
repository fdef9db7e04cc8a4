/** Takes backups, shows their report, and lets the teacher say whose each player is. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Wording } from '../../paper/report/wording.ts';
import { nameOf, present, pupilWithId } from '../../shared/classroom/class.ts';
import { withoutNames } from '../../shared/classroom/hand-in.ts';
import { randomId } from '../../shared/classroom/ids.ts';
import { type AnyBackup, MOST_BACKUPS, learnersIn } from '../../shared/classroom/report-backups.ts';
import { type Row, reportOf } from '../../shared/classroom/report.ts';
import { collectedAt } from '../../shared/classroom/results.ts';
import { joined } from '../../shared/classroom/roster.ts';
import { BadBackup, LARGEST_BACKUP_BYTES } from '../../shared/journal/backup-format.ts';
import { backupInFile } from '../../shared/journal/backup-upload.ts';
import { browserRegion } from '../../shared/text/dates.ts';
import { type BackupWords, backupWords } from '../backup/words.ts';
import { dayOf } from '../daily.ts';
import { ReportView } from '../report/report-view.tsx';
import { FileButton, Notes } from '../views/fields.tsx';
import { lazy } from '../views/lazy.tsx';
import type { TabProps } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { addFolders, announceFolders } from './folders.ts';
import { Question, eachChild } from './results-questions.tsx';
import { resultsWords } from './results-words.ts';

/** It brings the fonts and the maze generators. */
const TrickySheets = lazy(() => import('./pack-tricky.tsx'));

/** The backup, or why it is none. */
async function backupIn(file: File, t: BackupWords): Promise<AnyBackup | string> {
  try {
    return { name: file.name, log: await backupInFile(file) };
  } catch (error) {
    return t(error instanceof BadBackup ? error.fault : 'unreadable', {
      file: file.name,
      most: LARGEST_BACKUP_BYTES / 2 ** 20,
    });
  }
}

export function BackupsCard(props: TabProps & { dropped?: File[] }): VNode {
  const { desk, choices, klass, edit, dropped } = props;
  const t = resultsWords(desk.language);
  const [backups, setBackups] = useState<AnyBackup[]>([]);
  const [{ problems, done }, setOutcome] = useState<{ problems?: string[]; done?: string }>({});
  const { learners, repeats } = useMemo(() => learnersIn(backups), [backups]);
  const report = useMemo(() => reportOf(learners, dayOf(new Date())), [learners]);
  const wording = new Wording(report, desk.language, browserRegion());
  const fail = ({ message: cause }: Error): void => setOutcome({ problems: [t('failed', { cause })] });

  async function open(files: File[]): Promise<void> {
    if (backups.length + files.length > MOST_BACKUPS)
      return setOutcome({ problems: [t('tooManyBackups', { most: MOST_BACKUPS })] });
    const found = await Promise.all(files.map((file) => backupIn(file, backupWords(desk.language))));
    setOutcome({ problems: found.filter((item) => typeof item === 'string') });
    setBackups((earlier) => [...earlier, ...found.filter((item) => typeof item !== 'string')]);
  }
  /** The games go under an id of their own, so that Undo takes them from the child again, and keeps them aside. */
  async function give({ entries }: Row, pupil: number): Promise<void> {
    const [number, now] = [randomId((id) => !!pupilWithId(klass, id)), new Date()];
    const dated = collectedAt(entries.map(withoutNames), +now, dayOf(now));
    await addFolders(klass.id, [{ number, entries: dated }]);
    edit(joined(klass, number, pupil));
    announceFolders();
    setOutcome({ done: t('given', { names: nameOf(pupilWithId(klass, pupil)!) }) });
  }
  useEffect(() => void (dropped && open(dropped)), [dropped]);

  return (
    <DropCard kind="backups" onFiles={(files) => void open(files)}>
      <div class="row">
        <FileButton multiple onFiles={(files) => void open(files)}>
          {t('chooseBackups')}
        </FileButton>
        {backups.length > 0 && <button onClick={() => (setBackups([]), setOutcome({}))}>{t('clear')}</button>}
        <p class="quiet results-hint">{t('backupsHint')}</p>
      </div>
      <Notes isProblem lines={problems ?? []} />
      <Notes
        lines={[
          learners.length ? wording.t('players', { count: learners.length }) : backups[0] && t('nobody'),
          done,
          ...repeats.map(({ name, sameAs }) => wording.t('repeat', { name, sameAs })),
        ]}
      />
      {learners.length > 0 && (
        <>
          <ReportView wording={wording} title={choices.title} paper={choices.paper} />
          <TrickySheets language={desk.language} choices={choices} players={report.rows} />
          {(present(klass).length ? report.rows : []).map((row) => (
            <Question
              key={row.label}
              t={t}
              label={t('giveTo', { name: row.label })}
              answers={eachChild(klass, (id) => void give(row, id).catch(fail))}
            />
          ))}
        </>
      )}
    </DropCard>
  );
}
