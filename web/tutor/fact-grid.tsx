import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { FactState } from '../../shared/tutor/knowledge.ts';
import { LAST_TABLE, factFrom } from '../../shared/mazes/facts.ts';
import { withSigns } from '../../words/languages.ts';
import { LanguageContext } from '../words.ts';
import './fact-grid.css';
import { useTutorWords } from './words.ts';

const NUMBERS = Array.from({ length: LAST_TABLE }, (_, place) => place + 1);
const STATES = ['secure', 'met', 'shaky', 'tricky'] as const;

interface FactGridProps {
  /** By fact, such as "7x8". One that is missing has not been met. */
  facts: Record<string, { state: FactState } | undefined>;
  /** In place of a child's words for the table and for the states. */
  names?: Partial<Record<FactState | 'facts' | 'untried', string>>;
}

/** Each state has a shape as well as a colour. */
export function FactGrid({ facts, names }: FactGridProps): VNode {
  const t = useTutorWords();
  const language = useContext(LanguageContext);
  const nameOf = (key: FactState | 'facts' | 'untried'): string => names?.[key] ?? t(key);
  return (
    <div class="fact-grid">
      <table aria-label={nameOf('facts')}>
        <tr>
          <th scope="col">{withSigns('x', language)}</th>
          {NUMBERS.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        {NUMBERS.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {NUMBERS.map((column) => {
              const state = facts[factFrom(row, column)]?.state ?? 'untried';
              const text = `${withSigns(`${row} x ${column}`, language)} = ${row * column}: ${nameOf(state)}`;
              return (
                <td key={column} title={text}>
                  <span class={`fact ${state}`} role="img" aria-label={text} />
                </td>
              );
            })}
          </tr>
        ))}
      </table>
      <ul>
        {STATES.map((state) => (
          <li key={state}>
            <span class={`fact ${state}`} /> {nameOf(state)}
          </li>
        ))}
      </ul>
    </div>
  );
}
