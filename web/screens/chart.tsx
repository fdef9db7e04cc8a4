import type { VNode } from 'preact';
import type { Child, Entry } from '../../shared/journal/journal.ts';
import { judge } from '../../shared/tutor/judge.ts';
import { OPERATIONS, amountOf } from '../../shared/engine/rules.ts';
import { type Standing, entriesOf } from '../../shared/journal/standing.ts';
import type { Language } from '../../words/languages.ts';
import { Picture, nameOf } from '../views/player.tsx';
import { written } from '../words.ts';
import { useMenuWords } from './words.ts';

interface Props {
  child: Child;
  standing: Standing;
}

export function Totals({ child, standing }: Props): VNode {
  const t = useMenuWords();
  return (
    <div class="row">
      <h2 class="row">
        <Picture picture={child.picture} /> <bdi>{nameOf(t, child)}</bdi>
      </h2>
      <span class="chip mint">{t('games', { count: standing.games })}</span>{' '}
      <span class="chip sun">{t('starCount', { count: standing.starTotal })}</span>{' '}
      {standing.gemTotal > 0 && <span class="chip sky">{t('gemCount', { count: standing.gemTotal })}</span>}
    </div>
  );
}

/** A bar for each sum, as long as the share of its steps that were right. */
export function Chart({ child, entries, language }: Props & { entries: Entry[]; language: Language }): VNode {
  const t = useMenuWords();
  const { tricky, factors } = judge(entriesOf(child, entries));
  const rank = (factor: string): number => OPERATIONS.indexOf(factor[0]) * 1000 + amountOf(factor);
  const sums = Object.entries(factors)
    .filter(([, { right, wrong }]) => right + wrong)
    .sort(([a], [b]) => rank(a) - rank(b));
  if (!sums.length) return <p class="note">{t('noSums')}</p>;
  return (
    <table class="chart">
      <caption>{t('chart')}</caption>
      <tbody>
        {sums.map(([factor, { right, wrong }]) => (
          <tr key={factor}>
            <th scope="row">{written(factor, language)}</th>
            <td class="bar">
              <div>
                <div style={{ width: `${(100 * right) / (right + wrong)}%` }} />
              </div>
            </td>
            <td>
              {t('rightOf', { right, all: right + wrong })}{' '}
              {tricky.includes(factor) && <b class="warning">{t('tricky')}</b>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
