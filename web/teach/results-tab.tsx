/** The teacher's Results tab: hand-ins come in at the top, and the report is under them. */
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { learnersOf } from '../../shared/classroom/report-learners.ts';
import { reportOf } from '../../shared/classroom/report.ts';
import type { Folder } from '../../shared/classroom/results.ts';
import { setForAll } from '../../shared/classroom/set-work.ts';
import { properName } from '../../shared/topics/level-names.ts';
import { today } from '../daily.ts';
import { ReportView } from '../report/report-view.tsx';
import { askToLast } from '../storage/lasting.ts';
import { Notes } from '../views/fields.tsx';
import { BackupsCard } from './backups-card.tsx';
import { CollectCard, type Opened } from './collect-card.tsx';
import type { Desk } from './desk.ts';
import { useFolders } from './folders.ts';
import { KeptAside } from './results-questions.tsx';
import './results.css';

function ClassResults({ folders, ...desk }: Desk & { folders: Folder[] }): VNode {
  const { t, klass, edit, onShow } = desk;
  const day = today();
  const report = useMemo(() => reportOf(learnersOf(klass, folders), day), [klass, folders, day]);
  const facts = properName(`facts ${report.teachAgain.join(' ')}`);

  useEffect(() => (folders.length ? askToLast() : undefined), [!folders.length]);
  return (
    <>
      <KeptAside {...desk} folders={folders} />
      {report.rows.length > 0 && (
        <section class="card">
          <ReportView report={report} title={klass.name} paper={desk.choices.paper}>
            {!folders.length && <p>{t('noResults')}</p>}
            {facts && (
              <button onClick={() => (edit(setForAll(klass, facts)), onShow('task'))}>{t('setFacts')}</button>
            )}
          </ReportView>
        </section>
      )}
    </>
  );
}

export function ResultsTab(props: Desk & Opened & { dropped?: File[] }): VNode {
  const folders = useFolders(props.klass.id);
  return (
    <>
      <CollectCard {...props} />
      {folders instanceof Error && (
        <Notes isProblem lines={[props.t('failed', { cause: folders.message })]} />
      )}
      {Array.isArray(folders) && <ClassResults {...props} folders={folders} />}
      <BackupsCard {...props} />
    </>
  );
}
