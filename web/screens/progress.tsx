import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Child } from '../../shared/journal/journal.ts';
import { standingOf } from '../../shared/journal/standing.ts';
import { BackupCard } from '../backup/card.tsx';
import type { PanelProps } from '../panel.ts';
import { byName } from '../views/player.tsx';
import { useEntries } from '../views/use-entries.ts';
import { Chart, Totals } from './chart.tsx';
import { useMenuWords } from './words.ts';

function Card({ session, language, child }: PanelProps & { child: Child }): VNode | null {
  const entries = useEntries(session.store, child);
  return useMemo(() => {
    if (!entries) return null;
    const standing = standingOf(child, entries);
    return (
      <section class="card">
        <Totals child={child} standing={standing} />
        <Chart child={child} entries={entries} standing={standing} language={language} />
      </section>
    );
  }, [child, entries, language]);
}

/** Everyone on this device. */
export default function Progress(props: PanelProps): VNode {
  const t = useMenuWords();
  const { children } = props.session.store;
  return (
    <>
      <BackupCard {...props} />
      {!children.length && <p class="card">{t('noSums')}</p>}
      {byName(children).map((child) => (
        <Card key={child.id} child={child} {...props} />
      ))}
    </>
  );
}
