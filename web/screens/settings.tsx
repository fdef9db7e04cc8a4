import type { VNode } from 'preact';
import type { Language } from '../../words/languages.ts';
import type { Session } from '../session.ts';
import { HELP_SECONDS } from '../storage/settings.ts';
import { useHasVoice } from '../tutor/speech.ts';
import { useTutorWords } from '../tutor/words.ts';
import { Check, languageOptions } from '../views/fields.tsx';
import { useMenuWords } from './words.ts';

export default function Settings({ session }: { session: Session }): VNode {
  const t = useMenuWords();
  const { store, child } = session;
  const [hasVoice, readAloud] = [useHasVoice(session.language), useTutorWords()('readAloud')];
  const { isMuted, isHighContrast = false, helpAfterSeconds = HELP_SECONDS[0] } = store.settings;
  return (
    <section class="card">
      <h2>{t('settings')}</h2>
      <label class="row">
        {t('language')}
        <select
          value={session.language}
          onChange={(event) => session.chooseLanguage(event.currentTarget.value as Language)}
        >
          {languageOptions()}
        </select>
      </label>
      <Check label={t('sound')} isOn={!isMuted} onChange={(isOn) => store.saveSettings({ isMuted: !isOn })} />
      {hasVoice && (
        <Check
          label={readAloud}
          isOn={Boolean(store.settings.isSpoken)}
          onChange={(isOn) => store.saveSettings({ isSpoken: isOn })}
        />
      )}
      <Check
        label={t('highContrast')}
        isOn={isHighContrast}
        onChange={(isOn) => store.saveSettings({ isHighContrast: isOn })}
      />
      {(child || !store.children.length) && (
        <Check
          label={[t('clock'), child?.name].filter(Boolean).join(': ')}
          isOn={!child?.isClockHidden}
          onChange={(isOn) => store.saveChild(session.ownChild().id, { isClockHidden: !isOn })}
        />
      )}
      <label class="row">
        {t('helpAfter')}
        <select
          value={helpAfterSeconds}
          onChange={(event) => store.saveSettings({ helpAfterSeconds: Number(event.currentTarget.value) })}
        >
          {HELP_SECONDS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds ? `${seconds} s` : t('never')}
            </option>
          ))}
        </select>
      </label>
    </section>
  );
}
