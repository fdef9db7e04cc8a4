import type { VNode } from 'preact';
import type { Session } from '../session.ts';
import { HELP_SECONDS } from '../storage/settings.ts';
import { useHasVoice } from '../tutor/speech.ts';
import { useTutorWords } from '../tutor/words.ts';
import { Check, LanguageSelect, Select } from '../views/fields.tsx';
import { useMenuWords } from './words.ts';

export default function Settings({ session }: { session: Session }): VNode {
  const t = useMenuWords();
  const { store, child, language } = session;
  const [hasVoice, readAloud] = [useHasVoice(language), useTutorWords()('readAloud')];
  const { isMuted, helpAfterSeconds = HELP_SECONDS[0] } = store.settings;
  const switchOf = (name: 'isSpoken' | 'isHighContrast', label: string): VNode => (
    <Check
      label={label}
      isOn={!!store.settings[name]}
      onChange={(isOn) => store.saveSettings({ [name]: isOn })}
    />
  );
  return (
    <section class="card">
      <h2>{t('settings')}</h2>
      <LanguageSelect
        look="row"
        label={t('language')}
        value={language}
        onChange={(chosen) => session.chooseLanguage(chosen)}
      />
      <Check label={t('sound')} isOn={!isMuted} onChange={(isOn) => store.saveSettings({ isMuted: !isOn })} />
      {hasVoice && switchOf('isSpoken', readAloud)}
      {switchOf('isHighContrast', t('highContrast'))}
      {(child || !store.children.length) && (
        <Check
          label={[t('clock'), child?.name].filter(Boolean).join(': ')}
          isOn={!child?.isClockHidden}
          onChange={(isOn) => store.saveChild(session.ownChild().id, { isClockHidden: !isOn })}
        />
      )}
      <Select
        look="row"
        label={t('helpAfter')}
        value={helpAfterSeconds}
        choices={HELP_SECONDS.map((seconds) => [seconds, seconds ? `${seconds} s` : t('never')])}
        onChange={(seconds) => store.saveSettings({ helpAfterSeconds: seconds })}
      />
    </section>
  );
}
