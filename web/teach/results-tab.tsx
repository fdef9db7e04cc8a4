/** The teacher's Results tab: hand-ins come in at the top, and the report is under them. */
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Wording } from '../../paper/report/wording.ts';
import { learnersOf } from '../../shared/classroom/report-learners.ts';
import { reportOf } from '../../shared/classroom/report.ts';
import type { Folder } from '../../shared/classroom/results.ts';
import { setForAll } from '../../shared/classroom/set-work.ts';
import { browserRegion } from '../../shared/text/dates.ts';
import { properName } from '../../shared/topics/level-names.ts';
import { dayOf } from '../daily.ts';
import { ReportView } from '../report/report-view.tsx';
import { Notes } from '../views/fields.tsx';
import { BackupsCard } from './backups-card.tsx';
import { CollectCard, type Opened } from './collect-card.tsx';
import type { TabProps } from './desk.ts';
import { useFolders } from './folders.ts';
import { KeptAside } from './results-questions.tsx';
import { resultsWords } from './results-words.ts';
import './results.css';

function ClassResults({ folders, ...props }: TabProps & { folders: Folder[] }): VNode {
  const { desk, klass, edit, choices, onShow } = props;
  const t = resultsWords(desk.language);
  const day = dayOf(new Date());
  const report = useMemo(() => reportOf(learnersOf(klass, folders), day), [klass, folders, day]);
  const wording = new Wording(report, desk.language, browserRegion());
  const facts = properName(`facts ${report.teachAgain.join(' ')}`);
  // Not before there are results, since Firefox puts it to the teacher.
  useEffect(
    () => void (folders.length && navigator.storage?.persist().catch(() => false)),
    [!folders.length],
  );
  return (
    <>
      <KeptAside {...props} folders={folders} topicName={(name) => wording.topic(name)} />
      {report.rows.length > 0 && (
        <section class="card">
          <ReportView wording={wording} title={klass.name} paper={choices.paper}>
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

export default function ResultsTab(props: TabProps & Opened & { dropped?: File[] }): VNode {
  const { desk, klass } = props;
  const folders = useFolders(klass.id);
  const failure =
    folders instanceof Error && resultsWords(desk.language)('failed', { cause: folders.message });
  return (
    <>
      <CollectCard {...props} language={desk.language} />
      {failure && <Notes isProblem lines={[failure]} />}
      {Array.isArray(folders) && <ClassResults {...props} folders={folders} />}
      <BackupsCard {...props} />
    </>
  );
}
