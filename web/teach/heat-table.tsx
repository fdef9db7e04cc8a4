import type { VNode } from 'preact';
import { type Cell, type Heat, heatMap } from '../../paper/progress/heat-map.ts';
import { type Pupil, starsOf } from '../../paper/progress/pupils.ts';
import { PROGRESS_WORDS } from '../../paper/progress/words.ts';
import { levelTitle, schoolSigns } from '../../paper/words.ts';
import type { Desk } from './desk.ts';

const LEGEND = ['help', 'shaky', 'secure', 'few'] as const;

/** So that the map reads without its colours. */
function marked(percent: number | string, heat: Heat): string {
  return { untried: '', few: '·', secure: `${percent}`, shaky: `${percent} !`, help: `${percent} !!` }[heat];
}

export function HeatTable({ desk: { t, language }, pupils }: { desk: Desk; pupils: Pupil[] }): VNode {
  const words = PROGRESS_WORDS[language];
  const { columns, rows, all } = heatMap(pupils);
  const cellsOf = (cells: Cell[]): VNode[] =>
    cells.map(({ heat, percent, right, wrong }, column) => (
      <td key={column} class={`teach-${heat}`} title={`${words.right} ${right}, ${words.wrong} ${wrong}`}>
        <span aria-hidden="true">{marked(percent, heat)}</span>
        {heat !== 'untried' && <span class="unseen">{`${percent}%, ${words.legend[heat]}`}</span>}
      </td>
    ));
  return (
    <>
      <p>{words.about}</p>
      <p class="row">
        {LEGEND.map((heat) => (
          <span key={heat} class={`note teach-${heat}`}>
            {marked('', heat)} {words.legend[heat]}
          </span>
        ))}
      </p>
      {/* It scrolls sideways, which a keyboard can do only once it has the focus. */}
      <div class="teach-map" role="region" aria-label={t('heatMap')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[words.player, words.next, words.games, words.stars].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              {columns.map((column) => (
                <th key={column}>{schoolSigns(column, language)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, cells }) => (
              <tr key={pupil.label}>
                <th scope="row" translate={false}>
                  {pupil.label}
                </th>
                <td>{levelTitle(pupil.next, language)}</td>
                <td>{pupil.games}</td>
                <td>{starsOf(pupil)}</td>
                {cellsOf(cells)}
              </tr>
            ))}
            <tr>
              <th scope="row">{words.wholeClass}</th>
              <td colSpan={3} />
              {cellsOf(all)}
            </tr>
          </tbody>
        </table>
      </div>
    </>
  );
}
