import type { VNode } from 'preact';
import { GAME_TITLE, LONGEST_TITLE, PER_PAGE } from '../../shared/packs/layout.ts';
import { type FieldProps, Input, LanguageSelect, Select } from '../views/fields.tsx';
import type { Choices } from './choices.ts';
import type { Desk, Say } from './desk.ts';

const SIZES = ['6x8', '9x12', '12x16'];

type Field = Exclude<keyof Choices, 'lang'>;
type Word = Parameters<Say>[0];

function bound({ t, choices, choose }: Desk, field: Field): FieldProps<string> {
  return { label: t(field), value: choices[field], onChange: (value) => choose({ [field]: value }) };
}

/** Takes each value with the key of its words. */
function selectOf(desk: Desk, field: Field, values: Record<string, Word>): VNode {
  const choices = Object.entries(values).map(([value, word]) => [value, desk.t(word)] as const);
  return <Select {...bound(desk, field)} choices={choices} />;
}

export function MainFields({ hasNames, ...desk }: Desk & { hasNames: boolean }): VNode {
  return (
    <>
      {!hasNames && <Input {...bound(desk, 'count')} inputMode="numeric" />}
      <Input {...bound(desk, 'days')} inputMode="numeric" />
      <Select {...bound(desk, 'perPage')} choices={PER_PAGE.map((count) => [`${count}`, `${count}`])} />
      {selectOf(desk, 'twist', { '': 'asTask', none: 'none', doors: 'doors', gems: 'gems', key: 'keyTwist' })}
    </>
  );
}

export function RareFields(desk: Desk): VNode {
  const { t, language, choices, choose } = desk;
  const { lang = language } = choices;
  const papers = Object.entries({ a4: 'A4', letter: 'Letter' });
  const sizes = SIZES.map((size) => [size, size.replace('x', ' × ')] as const);
  return (
    <div class="teach-grid">
      <Input {...bound(desk, 'date')} type="date" />
      <Input {...bound(desk, 'title')} maxLength={LONGEST_TITLE} placeholder={GAME_TITLE} />
      {selectOf(desk, 'order', { day: 'byDay', child: 'byChild' })}
      {selectOf(desk, 'key', { after: 'keyAfter', apart: 'keyApart', none: 'none' })}
      <Select {...bound(desk, 'paper')} choices={papers} />
      <LanguageSelect
        label={t('sheetLanguage')}
        value={lang}
        onChange={(chosen) => choose({ lang: chosen })}
      />
      <Select {...bound(desk, 'size')} choices={[['', t('usualSize')], ...sizes]} />
      <Input {...bound(desk, 'rules')} placeholder="+5 -5 x2 /2" />
      <Input {...bound(desk, 'site')} inputMode="url" />
      <Input {...bound(desk, 'seed')} />
    </div>
  );
}
