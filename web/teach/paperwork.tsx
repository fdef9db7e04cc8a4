/** The cards that need the fonts and the maze generators, which load after the class is in view. */
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Typeface } from '../../paper/typeface.ts';
import type { Class } from '../../shared/classroom/class.ts';
import type { Journal } from '../../shared/journal/journal.ts';
import { Notes } from '../views/fields.tsx';
import { BackupsCard } from './backups-card.tsx';
import type { Desk } from './desk.ts';
import { PrintCard } from './print-card.tsx';
import type { PrintProps } from './print-fields.tsx';
import { loadTypeface } from './typeface.ts';

interface Props extends Omit<PrintProps, 'desk'> {
  desk: Desk;
  klass: Class;
  /** This browser's own, if anyone plays here. */
  ownJournal: (() => Promise<Journal>) | undefined;
}

export default function Paperwork({ desk: plain, ownJournal, ...props }: Props): VNode {
  const [typeface, setTypeface] = useState<Typeface | 'failed'>();
  useEffect(() => void loadTypeface().then(setTypeface, () => setTypeface('failed')), []);
  const desk = useMemo(() => typeof typeface === 'object' && { ...plain, typeface }, [plain, typeface]);
  if (typeface === 'failed') return <Notes isProblem lines={[plain.t('fontsFailed')]} />;
  if (!desk) return <div class="spinner" />;
  return (
    <>
      <PrintCard desk={desk} {...props} />
      <BackupsCard desk={desk} ownJournal={ownJournal} {...props} />
    </>
  );
}
