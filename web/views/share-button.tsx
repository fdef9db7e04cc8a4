import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MazeDescription, MenuDescription } from '../../simulator/device/description.ts';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';
import { lazy } from './lazy.tsx';

const ShareDialog = lazy(() => import('./share-dialog.tsx'));

export function ShareButton(props: { screen: MenuDescription; maze: MazeDescription }): VNode {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="bright sky" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t('share')}
      </button>
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
