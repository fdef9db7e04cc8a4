import type { VNode } from 'preact';
import { GAME_TITLE, LONGEST_TITLE, PER_PAGE } from '../../shared/packs/layout.ts';
import type { Language } from '../../words/languages.ts';
import { type FieldProps, Input, Select, languageOptions, options } from '../views/fields.tsx';
import type { Choices } from './choices.ts';
import { printWords } from './print-words.ts';

const SIZES = ['6x8', '9x12', '12x16'];

interface Props {
  language: Language;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
}

function binder({
  language,
  choices,
  choose,
}: Props): (field: Exclude<keyof Choices, 'lang'>) => FieldProps<string> {
  return (field) => ({
    label: printWords(language)(field),
    value: choices[field],
    onChange: (value) => choose({ [field]: value }),
  });
}

export function MainFields(props: Props & { hasNames: boolean }): VNode {
  const [t, bind] = [printWords(props.language), binder(props)];
  return (
    <>
      {!props.hasNames && <Input {...bind('count')} inputMode="numeric" />}
      <Input {...bind('days')} inputMode="numeric" />
      <Select {...bind('perPage')}>{options(PER_PAGE.map((count) => [`${count}`, `${count}`]))}</Select>
      <Select {...bind('twist')}>
        <option value="">{t('asTask')}</option>
        <option value="none">{t('none')}</option>
        <option value="doors">{t('doors')}</option>
        <option value="gems">{t('gems')}</option>
        <option value="key">{t('keyTwist')}</option>
      </Select>
    </>
  );
}

export function RareFields(props: Props): VNode {
  const { language, choices, choose } = props;
  const [t, bind] = [printWords(language), binder(props)];
  return (
    <div class="teach-grid">
      <Input {...bind('date')} type="date" />
      <Input {...bind('title')} maxLength={LONGEST_TITLE} placeholder={GAME_TITLE} />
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
        onChange={(lang) => choose({ lang })}
      >
        {languageOptions()}
      </Select>
      <Select {...bind('size')}>
        <option value="">{t('usualSize')}</option>
        {options(SIZES.map((size) => [size, size.replace('x', ' × ')]))}
      </Select>
      <Input {...bind('rules')} placeholder="+5 -5 x2 /2" />
      <Input {...bind('site')} inputMode="url" />
      <Input {...bind('seed')} />
    </div>
  );
}
