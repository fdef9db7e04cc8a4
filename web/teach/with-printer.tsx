import type { ComponentType } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Typeface } from '../../paper/typeface.ts';
import { Notes } from '../views/fields.tsx';
import type { Desk } from './desk.ts';
import type { Printer } from './pack.ts';
import { loadTypeface } from './typeface.ts';

/** Shows a component once the fonts for paper have loaded. */
export function withPrinter<Props extends Desk>(
  Content: ComponentType<Props & { printer: Printer }>,
): ComponentType<Props> {
  return function WithPrinter(props) {
    const { t, language } = props;
    const [typeface, setTypeface] = useState<Typeface | 'failed'>();
    useEffect(() => void loadTypeface().then(setTypeface, () => setTypeface('failed')), []);
    const printer = useMemo(
      () => typeof typeface === 'object' && { language, typeface },
      [language, typeface],
    );
    if (typeface === 'failed') return <Notes isProblem lines={[t('fontsFailed')]} />;
    return printer ? <Content {...props} printer={printer} /> : <div class="spinner" />;
  };
}
