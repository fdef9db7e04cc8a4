/** The teacher's panel. Names and backups live in its state alone: nothing is sent or stored. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { readClassList } from '../../paper/class-list/read.ts';
import type { Typeface } from '../../paper/typeface.ts';
import type { PanelProps } from '../panel.ts';
import { translator } from '../../words/fill.ts';
import { attempt } from './attempt.ts';
import { LayoutCard, MazesCard } from './choice-cards.tsx';
import { type Choices, firstChoices } from './choices.ts';
import { ClassCard } from './class-card.tsx';
import type { Desk } from './desk.ts';
import { Notes } from './fields.tsx';
import { PrintCard } from './print-card.tsx';
import { ProgressCard } from './progress-card.tsx';
import './teach.css';
import { loadTypeface } from './typeface.ts';
import { teach as de } from '../../words/de/teach.ts';
import { teach as en } from '../../words/en/teach.ts';
import { teach as es } from '../../words/es/teach.ts';
import { teach as fr } from '../../words/fr/teach.ts';

function Cards({ desk, site }: Omit<PanelProps, 'language'> & { desk: Desk }): VNode {
  const [text, setText] = useState('');
  const [choices, setChoices] = useState(() => firstChoices(site, navigator.language));
  const onChange = (change: Partial<Choices>): void => setChoices((earlier) => ({ ...earlier, ...change }));
  const list = useMemo(() => {
    const options = { lang: desk.language, canPrint: (name: string) => desk.typeface.canPrint(name) };
    return attempt(() => (text.trim() ? readClassList(text, options) : undefined));
  }, [text, desk]);
  return (
    <>
      <ClassCard desk={desk} text={text} onText={setText} list={list} choices={choices} />
      <MazesCard desk={desk} choices={choices} onChange={onChange} listed={list.value?.children} />
      <LayoutCard desk={desk} choices={choices} onChange={onChange} />
      <PrintCard desk={desk} choices={choices} list={list} />
      <ProgressCard desk={desk} choices={choices} />
    </>
  );
}

export default function Panel({ language, ...props }: PanelProps): VNode {
  const t = useMemo(() => translator({ en, es, fr, de }, language), [language]);
  const [typeface, setTypeface] = useState<Typeface | 'failed'>();
  useEffect(() => void loadTypeface().then(setTypeface, () => setTypeface('failed')), []);
  const desk = useMemo(
    () => (typeof typeface === 'object' ? { t, language, typeface } : undefined),
    [t, language, typeface],
  );
  if (typeface === 'failed') return <Notes isProblem lines={[t('fontsFailed')]} />;
  return desk ? <Cards desk={desk} {...props} /> : <div class="spinner" />;
}
