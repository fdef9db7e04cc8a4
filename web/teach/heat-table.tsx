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
  // Trouble comes first, and stands beside the name too, since the table may be wider than the screen.
  const needing = (column: number): number =>
    rows.filter(({ cells }) => cells[column].heat === 'help').length;
  const order = [...columns.keys()].sort((a, b) => needing(b) - needing(a));
  const troubleIn = (cells: Cell[]): string[] =>
    order
      .filter((column) => cells[column].heat === 'help')
      .map((column) => schoolSigns(columns[column], language));
  rows.sort((a, b) => troubleIn(b.cells).length - troubleIn(a.cells).length);
  const cellsOf = (cells: Cell[]): VNode[] =>
    order
      .map((column) => cells[column])
      .map(({ heat, percent, right, wrong }, column) => (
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
              {order.map((column) => (
                <th key={column}>{schoolSigns(columns[column], language)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, cells }) => (
              <tr key={pupil.label}>
                <th scope="row" translate={false}>
                  {pupil.label}
                  {troubleIn(cells).length > 0 && (
                    <div class="teach-help">{` !! ${troubleIn(cells).join(', ')}`}</div>
                  )}
                  {!!pupil.struggles && (
                    <div class="teach-shaky">{` ${words.struggles}: ${pupil.struggles}`}</div>
                  )}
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
