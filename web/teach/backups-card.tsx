/** Takes backups, shows their report, and lets the teacher say whose each player is. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { reportWords } from '../../paper/report/wording.ts';
import { nameOf, present, pupilWithId } from '../../shared/classroom/class.ts';
import { withoutNames } from '../../shared/classroom/hand-in.ts';
import { randomId } from '../../shared/classroom/ids.ts';
import { type AnyBackup, MOST_BACKUPS, learnersIn } from '../../shared/classroom/report-backups.ts';
import { type Row, reportOf } from '../../shared/classroom/report.ts';
import { collectedAt } from '../../shared/classroom/results.ts';
import { joined } from '../../shared/classroom/roster.ts';
import { backupIn } from '../backup/read.ts';
import { dayOf, today } from '../daily.ts';
import { ReportView } from '../report/report-view.tsx';
import { FileButton, Notes } from '../views/fields.tsx';
import { lazy } from '../views/lazy.tsx';
import type { Desk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { addFolders, announceFolders } from './folders.ts';
import { Question, eachChild } from './results-questions.tsx';

/** It brings the fonts and the maze generators. */
const TrickySheets = lazy(() => import('./pack-tricky.tsx'));

export function BackupsCard({ dropped, ...desk }: Desk & { dropped?: File[] }): VNode {
  const { t, language, choices, klass, edit } = desk;
  const [backups, setBackups] = useState<AnyBackup[]>([]);
  const [{ problems, done }, setOutcome] = useState<{ problems?: string[]; done?: string }>({});
  const { learners, repeats } = useMemo(() => learnersIn(backups), [backups]);
  const report = useMemo(() => reportOf(learners, today()), [learners]);
  const said = reportWords(language);
  const fail = ({ message: cause }: Error): void => setOutcome({ problems: [t('failed', { cause })] });

  async function open(files: File[]): Promise<void> {
    if (backups.length + files.length > MOST_BACKUPS)
      return setOutcome({ problems: [t('tooManyBackups', { most: MOST_BACKUPS })] });
    const found = await Promise.all(files.map((file) => backupIn(file, language)));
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
    <DropCard kind="backups" onFiles={open}>
      <div class="row">
        <FileButton multiple onFiles={open}>
          {t('chooseBackups')}
        </FileButton>
        {backups.length > 0 && <button onClick={() => (setBackups([]), setOutcome({}))}>{t('clear')}</button>}
        <p class="quiet results-hint">{t('backupsHint')}</p>
      </div>
      <Notes isProblem lines={problems ?? []} />
      <Notes
        lines={[
          learners.length ? said('players', { count: learners.length }) : backups[0] && t('nobody'),
          done,
          ...repeats.map(({ name, sameAs }) => said('repeat', { name, sameAs })),
        ]}
      />
      {learners.length > 0 && (
        <>
          <ReportView report={report} title={choices.title} paper={choices.paper} />
          <TrickySheets {...desk} players={report.rows} />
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
