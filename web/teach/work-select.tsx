import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelTitle } from '../../paper/words.ts';
import { LEVEL_NAMES, TOPICS, properName } from '../../shared/topics/level-names.ts';
import { type FieldProps, Input, Notes, Select, options } from '../views/fields.tsx';
import type { Desk } from './desk.ts';

const FACTS = 'facts';

const topicsThat = (onHandheld: boolean): string[] =>
  TOPICS.filter((topic) => topic.onHandheld === onHandheld).map(({ name }) => name);

const factsIn = (work: string): string => (work.startsWith(FACTS) ? work.split('-').slice(1).join(' ') : '');

/** A level, a topic, or a few facts. With `usual`, the choice "" leaves it to the class. */
export function WorkSelect(props: FieldProps<string> & { desk: Desk; usual?: string }): VNode {
  const { desk, label, value, onChange, usual } = props;
  const { t, language } = desk;
  /** The facts being typed, until the task is changed from elsewhere. */
  const [draft, setDraft] = useState<{ text: string; work: string }>();
  const typed = draft?.work === value ? draft.text : factsIn(value) || undefined;
  const titled = (names: string[]): VNode[] =>
    options(names.map((name) => [name, levelTitle(name, language)]));
  const isOffered = [...LEVEL_NAMES, ...TOPICS.map(({ name }) => name), ''].includes(value) || factsIn(value);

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
    <div class="stack">
      <Select label={label} value={typed === undefined ? value : FACTS} onChange={choose}>
        {usual && <option value="">{usual}</option>}
        <option value={FACTS}>{t('ownFacts')}</option>
        {!isOffered && titled([value])}
        <optgroup label={t('levels')}>{titled(LEVEL_NAMES)}</optgroup>
        <optgroup label={t('topics')}>{titled(topicsThat(false))}</optgroup>
        <optgroup label={t('handheldTopics')}>{titled(topicsThat(true))}</optgroup>
      </Select>
      {typed !== undefined && (
        <Input label={t('facts')} value={typed} placeholder="6x7 7x7 8x7" onChange={type} />
      )}
      <Notes lines={[isBad ? t('badFacts', { work: value ? levelTitle(value, language) : usual! }) : '']} />
    </div>
  );
}
