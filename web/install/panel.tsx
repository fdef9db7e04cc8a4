import type { VNode } from 'preact';
import type { PanelProps } from '../panel.ts';
import { useActivity } from './activity.ts';
import { CopiesCard } from './copies-card.tsx';
import { InstallCard } from './install-card.tsx';
import './install.css';
import { RecordsCard } from './records-card.tsx';
import { voiceFor } from './voice.ts';

export default function Panel({ session, language }: PanelProps): VNode {
  const voice = voiceFor(language);
  const activity = useActivity();
  if (!navigator.serial) {
    return (
      <section class="card">
        <h2>{voice.t('cannotHeading')}</h2>
        <p class="note warning">{voice.t(isSecureContext ? 'otherBrowser' : 'insecure')}</p>
        <p>
          {voice.t('orTerminal')} <code>number-maze flash</code>
        </p>
      </section>
    );
  }
  return (
    <>
      <InstallCard activity={activity} voice={voice} />
      <RecordsCard activity={activity} voice={voice} store={session.store} />
      <CopiesCard isBusy={activity.isBusy} voice={voice} />
    </>
  );
}
