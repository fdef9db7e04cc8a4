import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../words/languages.ts';
import { levelTitle } from '../../words/level-title.ts';
import { CHECK } from '../../shared/classroom/task.ts';
import {
  LEVEL_NAMES,
  TOPIC_NAMES,
  properName,
  tablesOf,
  topicOfTables,
} from '../../shared/topics/level-names.ts';
import { TOPICS_BY_YEAR } from '../../shared/topics/school-years.ts';
import { Check, type FieldProps, Input, Notes, Select, options } from '../views/fields.tsx';
import { hasGrades } from '../views/grades.ts';
import type { Desk, Say } from './desk.ts';

const FACTS = 'facts';
const TABLES = Array.from({ length: 11 }, (_, place) => place + 2);
const BY_YEAR = TOPICS_BY_YEAR.flat();
const OFFERED = ['', CHECK, ...LEVEL_NAMES, ...BY_YEAR, ...TOPIC_NAMES];

const factsIn = (work: string): string => (work.startsWith(FACTS) ? work.split('-').slice(1).join(' ') : '');

export function workTitle(t: Say, work: string, language: Language): string {
  return work === CHECK ? t('check') : levelTitle(work, language);
}

/** Every tick gives a topic. The last table cannot be unticked. */
function Tables({ label, value, onChange }: FieldProps<string>): VNode {
  const ticked = tablesOf(value);
  const tick = (table: number, isOn: boolean): void =>
    onChange(topicOfTables(TABLES.filter((some) => (some === table ? isOn : ticked.includes(some))))!);
  return (
    <div class="row teach-tables" role="group" aria-label={label}>
      {TABLES.map((table) => (
        <Check
          key={table}
          label={`${table}`}
          isOn={ticked.includes(table)}
          disabled={ticked.length === 1 && ticked[0] === table}
          onChange={(isOn) => tick(table, isOn)}
        />
      ))}
    </div>
  );
}

/** A level, a topic, some tables, a few facts or the check. With `usual`, the choice "" leaves it to the class. */
export function WorkSelect(props: FieldProps<string> & Desk & { usual?: string }): VNode {
  const { t, language, label, value, onChange, usual } = props;
  /** The facts being typed, until the task is changed from elsewhere. */
  const [draft, setDraft] = useState<{ text: string; work: string }>();
  const typed = draft?.work === value ? draft.text : factsIn(value) || undefined;
  const titleOf = (name: string): string => workTitle(t, name, language);
  const titled = (names: string[]): VNode[] => options(names.map((name) => [name, titleOf(name)]));
  const years = t(hasGrades() ? 'grades' : 'years').split('|');

  function choose(work: string): void {
    setDraft(work === FACTS ? { text: '', work: value } : undefined);
    if (work !== FACTS) onChange(work);
  }
  function type(text: string): void {
    const work = properName(`${FACTS} ${text}`);
    setDraft({ text, work: work ?? value });
    if (work) onChange(work);
  }
  const isBad = typed !== undefined && !properName(`${FACTS} ${typed}`);
  return (
    <>
      <Select label={label} value={typed === undefined ? value : FACTS} onChange={choose}>
        {usual && <option value="">{usual}</option>}
        {!OFFERED.includes(value) && !factsIn(value) && titled([value])}
        {TOPICS_BY_YEAR.map((topics, year) => (
          <optgroup key={year} label={years[year]}>
            {titled(topics)}
          </optgroup>
        ))}
        <optgroup label={t('otherWork')}>
          {titled([CHECK])}
          <option value={FACTS}>{t('ownFacts')}</option>
        </optgroup>
        <optgroup label={t('levels')}>{titled(LEVEL_NAMES)}</optgroup>
        <optgroup label={t('handheldTopics')}>
          {titled(TOPIC_NAMES.filter((name) => !BY_YEAR.includes(name)))}
        </optgroup>
      </Select>
      <div class="teach-topic-more">
        {typed !== undefined ? (
          <Input label={t('facts')} value={typed} placeholder="6x7 7x7 8x7" onChange={type} />
        ) : (
          value.startsWith('times-') && <Tables label={t('tables')} value={value} onChange={onChange} />
        )}
        <Notes lines={[isBad ? t('badFacts', { work: value ? titleOf(value) : usual! }) : '']} />
      </div>
    </>
  );
}
