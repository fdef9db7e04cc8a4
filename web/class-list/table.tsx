/** A class list as it is read, in which the teacher can set each column's role and untick each row. */
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { summaryOf } from '../../shared/classroom/class-list/account.ts';
import { NAME_ROLES, ROLES, type Role } from '../../shared/classroom/class-list/columns.ts';
import { namesOn } from '../../shared/classroom/class-list/read.ts';
import {
  type ListColumn,
  type ListOverrides,
  type Survey,
  surveyList,
} from '../../shared/classroom/class-list/survey.ts';
import { listWords } from '../../shared/classroom/class-list/words.ts';
import type { Language } from '../../words/languages.ts';
import { attempt } from '../teach/attempt.ts';
import { Select } from '../views/fields.tsx';
import { Scroller } from './scroller.tsx';

interface Props {
  text: string;
  language: Language;
  overrides: ListOverrides;
  onOverrides: (overrides: ListOverrides) => void;
}

/** A role is taken from the column that had it, and a whole name and its parts take each other's place. */
function withRole(
  { columns }: Survey,
  overrides: ListOverrides,
  { key }: ListColumn,
  role: Role,
): ListOverrides {
  const isName = (some: Role): boolean => NAME_ROLES.some((part) => part === some);
  const givesWay = (old: Role): boolean =>
    old === role
      ? !['another', 'none'].includes(role)
      : isName(old) && isName(role) && [old, role].includes('full');
  const displaced = columns
    .filter((column) => givesWay(column.role))
    .map((column) => [column.key, 'none'] as const);
  return { ...overrides, roles: { ...overrides.roles, ...Object.fromEntries(displaced), [key]: role } };
}

export function ListTable({ text, language, overrides, onOverrides }: Props): VNode | null {
  const t = listWords(language);
  // Nothing for a text that is no list. The owner of the text says why.
  const survey = useMemo(
    () => attempt(() => surveyList(text, { lang: language, overrides })).value,
    [text, language, overrides],
  );
  if (!survey?.rows.length) return null;
  const { rows } = survey;
  const columns = survey.columns.filter(({ place }) => rows.some(({ cells }) => cells[place]));
  const names = rows.map((row) => (row.isChild ? namesOn(row, survey).map(({ name }) => name) : []));
  const isOverruled =
    columns.some(({ key }) => overrides.roles?.[key]) ||
    rows.some(({ key }) => overrides.isChild?.[key] !== undefined);
  const tick = (key: string, isChild: boolean): void =>
    onOverrides({ ...overrides, isChild: { ...overrides.isChild, [key]: isChild } });

  const roleOf = (column: ListColumn): VNode => (
    <Select
      look="bare"
      label={`${t('column', { column: column.place + 1 })} ${column.heading}`.trim()}
      value={column.role}
      choices={ROLES.map((role) => [role, t(role)])}
      onChange={(role) => onOverrides(withRole(survey, overrides, column, role))}
    />
  );
  return (
    <div class="stack list-table">
      <p role="status" translate={false}>
        {summaryOf(survey, names.flat().length, t).join(' ')}
      </p>
      <p class="quiet">{t('tableHint')}</p>
      <Scroller label={t('table')} headings={[t('row'), t('result'), ...columns.map(roleOf)]}>
        {rows.map(({ key, number, cells, isChild, verdict }, at) => (
          <tr key={key} class={isChild ? verdict && 'list-doubt' : 'quiet'}>
            <th scope="row">
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={`${t('isChild', { row: number })}: ${names[at].join(', ') || cells.find(Boolean)}`}
                  checked={isChild}
                  onChange={({ currentTarget }) => tick(key, currentTarget.checked)}
                />
                {number}
              </label>
            </th>
            <td class="list-name">{names[at].join(' · ')}</td>
            {columns.map(({ place, role }) => (
              <td key={place} class={role === 'none' ? 'quiet' : undefined}>
                {cells[place]}
              </td>
            ))}
          </tr>
        ))}
      </Scroller>
      {isOverruled && (
        <div class="row">
          <button onClick={() => onOverrides({})}>{t('reset')}</button>
        </div>
      )}
    </div>
  );
}
