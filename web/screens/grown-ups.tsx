import type { VNode } from 'preact';
import type { PanelProps } from '../panel.ts';
import { Choice } from '../views/choice.tsx';
import Settings from './settings.tsx';
import { useMenuWords } from './words.ts';

const PAGES = {
  players: 'people',
  progress: 'chart',
  teach: 'print',
  own: 'pencil',
  install: 'plug',
} as const;

export default function GrownUps({ session }: PanelProps): VNode {
  const t = useMenuWords();
  return (
    <>
      <div class="menu wide">
        {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
          <Choice key={name} icon={PAGES[name]} label={t(name)} go={name} />
        ))}
        <Choice icon="handheld" label={t('handheldLook')} go={() => session.go('handheld')} />
      </div>
      <Settings session={session} />
      <p class="quiet">{t('credit')}</p>
    </>
  );
}
