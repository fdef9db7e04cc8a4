import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Typeface } from '../../paper/typeface.ts';
import type { Language } from '../../words/languages.ts';
import { Notes } from '../views/fields.tsx';
import type { Printer } from './pack.ts';
import { printWords } from './print-words.ts';
import { loadTypeface } from './typeface.ts';

interface Props {
  language: Language;
  children: (printer: Printer) => VNode;
}

/** Draws its children once the fonts for paper have loaded. */
export function WithTypeface({ language, children }: Props): VNode {
  const [typeface, setTypeface] = useState<Typeface | 'failed'>();
  useEffect(() => void loadTypeface().then(setTypeface, () => setTypeface('failed')), []);
  const printer = useMemo(() => typeof typeface === 'object' && { language, typeface }, [language, typeface]);
  if (typeface === 'failed') return <Notes isProblem lines={[printWords(language)('fontsFailed')]} />;
  return printer ? children(printer) : <div class="spinner" />;
}
