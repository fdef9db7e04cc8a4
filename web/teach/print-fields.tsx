import type { VNode } from 'preact';
import { LONGEST_TITLE, PER_PAGE } from '../../paper/layout.ts';
import { GAME_TITLE } from '../../paper/page-frame.ts';
import { type FieldProps, Input, Select, languageOptions, options } from '../views/fields.tsx';
import { type Choices, randomSeed } from './choices.ts';
import type { PrintDesk } from './desk.ts';

const SIZES = ['6x8', '9x12', '12x16'];

export interface PrintProps {
  desk: PrintDesk;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
}

export function PrintFields({ desk, choices, choose, hasList }: PrintProps & { hasList: boolean }): VNode {
  const { t, language } = desk;
  const bind = (field: Exclude<keyof Choices, 'lang'>): FieldProps<string> => ({
    label: t(field),
    value: choices[field],
    onChange: (value) => choose({ [field]: value }),
  });
  return (
    <>
      <p class="quiet">{t('seedHint')}</p>
      <div class="teach-grid">
        {!hasList && <Input {...bind('count')} inputMode="numeric" />}
        <Input {...bind('days')} inputMode="numeric" />
        <Input {...bind('date')} type="date" />
        <Input {...bind('title')} maxLength={LONGEST_TITLE} placeholder={GAME_TITLE} />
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
        <button onClick={() => choose({ seed: randomSeed() })}>{t('newSeed')}</button>
      </div>
    </>
  );
}
