/** The form: which mazes, and how they are laid out. */
import type { VNode } from 'preact';
import type { Child } from '../../paper/class-list/read.ts';
import { folded, levelIn } from '../../paper/class-list/vocabulary.ts';
import { LONGEST_TITLE, PER_PAGE } from '../../paper/layout.ts';
import { groupsIn } from '../../paper/pack.ts';
import { GAME_TITLE } from '../../paper/page-frame.ts';
import { levelTitle } from '../../paper/words.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { LEVEL_NAMES, TOPIC_NAMES } from '../../shared/mazes/level-names.ts';
import { LANGUAGE_NAMES } from '../../words/languages.ts';
import { type Choices, randomSeed } from './choices.ts';
import type { Desk } from './desk.ts';
import { type FieldProps, Input, Select, options } from './fields.tsx';

const SIZES = ['6x8', '9x12', '12x16'];
/** A column with more is not one of groups. */
const MOST_GROUPS = 40;

interface Props {
  desk: Desk;
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

type Typed = Exclude<keyof Choices, 'groups' | 'lang'>;

/** The label, the value and the handler for one of the choices. */
function binder({ desk, choices, onChange }: Props): (field: Typed) => FieldProps<string> {
  return (field) => ({
    label: desk.t(field),
    value: choices[field],
    onChange: (value: string) => onChange({ [field]: value }),
  });
}

function LevelOptions({ t, language }: Desk): VNode {
  const titled = (names: string[]): VNode[] =>
    options(names.map((name) => [name, levelTitle(name, language)]));
  return (
    <>
      <optgroup label={t('levels')}>{titled(LEVEL_NAMES)}</optgroup>
      <optgroup label={t('topics')}>{titled(TOPIC_NAMES)}</optgroup>
    </>
  );
}

export function MazesCard(props: Props & { listed: Child[] | undefined }): VNode {
  const { desk, choices, onChange, listed } = props;
  const { t } = desk;
  const bind = binder(props);
  const setGroup = (group: string, level: string): void => {
    const groups = new Map(choices.groups);
    if (level) groups.set(folded(group), level);
    else groups.delete(folded(group));
    onChange({ groups });
  };
  const groups = groupsIn(listed ?? []).filter((group) => !levelIn(group));
  return (
    <section class="card">
      <h2>{t('mazesHeading')}</h2>
      <div class="teach-grid">
        <Select {...bind('level')}>
          <LevelOptions {...desk} />
        </Select>
        {groups.slice(0, MOST_GROUPS).map((name) => (
          <Select
            key={name}
            label={t('group', { name })}
            value={choices.groups.get(folded(name)) ?? ''}
            onChange={(level) => setGroup(name, level)}
          >
            <option value="">{t('usual')}</option>
            <LevelOptions {...desk} />
          </Select>
        ))}
        <Select {...bind('size')}>
          <option value="">{t('usualSize')}</option>
          {options(SIZES.map((size) => [size, size.replace('x', ' × ')]))}
        </Select>
        <Input {...bind('rules')} placeholder="+5 -5 x2 /2" />
        {!listed && <Input {...bind('count')} inputMode="numeric" />}
        <Input {...bind('days')} inputMode="numeric" />
        <Input {...bind('seed')} inputMode="numeric" />
        <button onClick={() => onChange({ seed: randomSeed() })}>{t('newSeed')}</button>
      </div>
      <p class="quiet">{t('seedHint')}</p>
    </section>
  );
}

export function LayoutCard(props: Props): VNode {
  const { desk, choices, onChange } = props;
  const { t, language } = desk;
  const bind = binder(props);
  return (
    <section class="card">
      <h2>{t('layoutHeading')}</h2>
      <div class="teach-grid">
        <Input {...bind('title')} maxLength={LONGEST_TITLE} placeholder={GAME_TITLE} />
        <Input {...bind('date')} type="date" />
        <Select {...bind('perPage')}>{options(PER_PAGE.map((count) => [`${count}`, `${count}`]))}</Select>
        <Select {...bind('order')}>
          <option value="day">{t('byDay')}</option>
          <option value="child">{t('byChild')}</option>
        </Select>
        <Select {...bind('key')}>
          <option value="after">{t('keyAfter')}</option>
          <option value="apart">{t('keyApart')}</option>
          <option value="none">{t('keyNone')}</option>
        </Select>
        <Select {...bind('paper')}>
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </Select>
        <Select
          label={t('sheetLanguage')}
          value={choices.lang ?? language}
          onChange={(lang) => onChange({ lang })}
        >
          {options(LANGUAGES.map((lang) => [lang, LANGUAGE_NAMES[lang]]))}
        </Select>
        <Input {...bind('site')} inputMode="url" />
      </div>
    </section>
  );
}
