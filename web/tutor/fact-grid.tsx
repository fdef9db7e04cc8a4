import type { VNode } from 'preact';
import type { Known, State } from '../../shared/tutor/facts.ts';
import { LAST_TABLE, factFrom } from '../../shared/mazes/facts.ts';
import { withSigns } from '../../words/languages.ts';
import { useLanguage } from '../words.ts';
import './fact-grid.css';
import { useTutorWords } from './words.ts';

const NUMBERS = Array.from({ length: LAST_TABLE }, (_, place) => place + 1);
const STATES = ['secure', 'met', 'shaky', 'tricky'] as const;
const SPEEDS = ['quick', 'slow'] as const;

type Named = State | (typeof SPEEDS)[number] | 'facts' | 'untried';

interface FactGridProps {
  /** By fact, such as "7x8". One that is missing has not been met. */
  facts: Record<string, Pick<Known, 'state' | 'speed'> | undefined>;
  /** In place of a child's words for the table and for the states. */
  names?: Partial<Record<Named, string>>;
}

/** Each state has a shape as well as a colour, and a typed fact has a mark in its corner for its speed. */
export function FactGrid({ facts, names }: FactGridProps): VNode {
  const t = useTutorWords();
  const language = useLanguage();
  const nameOf = (key: Named): string => names?.[key] ?? t(key);
  const hasSpeeds = Object.values(facts).some((fact) => fact?.speed);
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
              const { state = 'untried', speed } = facts[factFrom(row, column)] ?? {};
              const said = speed ? `${nameOf(state)}, ${nameOf(speed)}` : nameOf(state);
              const text = `${withSigns(`${row} x ${column}`, language)} = ${row * column}: ${said}`;
              return (
                <td key={column} title={text}>
                  <span class={`fact ${state} ${speed ?? ''}`} role="img" aria-label={text} />
                </td>
              );
            })}
          </tr>
        ))}
      </table>
      <ul class="row">
        {[...STATES, ...(hasSpeeds ? SPEEDS : [])].map((state) => (
          <li key={state} class="row">
            <span class={`fact ${state}`} /> {nameOf(state)}
          </li>
        ))}
      </ul>
    </div>
  );
}
