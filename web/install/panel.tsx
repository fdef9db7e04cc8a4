import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../words/languages.ts';
import type { PanelProps } from '../panel.ts';
import { LanguageSelect } from '../views/fields.tsx';
import { useActivity } from './activity.ts';
import { CopiesCard } from './copies-card.tsx';
import { HexCard } from './hex-card.tsx';
import { InstallCard } from './install-card.tsx';
import './install.css';
import { RecordsCard } from './records-card.tsx';
import { voiceFor } from './voice.ts';

export default function Panel({ session, language }: PanelProps): VNode {
  const voice = voiceFor(language);
  const activity = useActivity();
  const [gameLanguage = language, setGameLanguage] = useState<Language>();
  return (
    <>
      <div class="row">
        <LanguageSelect
          label={voice.t('language')}
          value={gameLanguage}
          disabled={activity.isBusy}
          onChange={setGameLanguage}
        />
      </div>
      <HexCard voice={voice} language={gameLanguage} />
      {navigator.serial ? (
        <>
          <InstallCard activity={activity} voice={voice} language={gameLanguage} />
          <RecordsCard activity={activity} voice={voice} store={session.store} />
          <CopiesCard isBusy={activity.isBusy} voice={voice} />
        </>
      ) : (
        <section class="card">
          <h2>{voice.t('installHeading')}</h2>
          <p class="note">{voice.t(isSecureContext ? 'otherBrowser' : 'insecure')}</p>
          <p>
            {voice.t('orTerminal')} <code>number-maze flash</code>
          </p>
        </section>
      )}
    </>
  );
}
