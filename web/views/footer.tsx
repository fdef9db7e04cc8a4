import type { VNode } from 'preact';
import { LANGUAGES, type Language } from '../../words/languages.ts';
import { SHEET_NAMES, type SheetName } from '../links.ts';
import type { Session } from '../session.ts';
import { LANGUAGE_NAMES, useWords } from '../words.ts';
import { Icon, type IconName } from './icon.tsx';

const ICONS: Record<SheetName, IconName> = {
  progress: 'chart',
  own: 'pencil',
  teach: 'print',
  install: 'plug',
};

/** What the page has and the handheld has not. */
export function Footer({ session, hasSheets }: { session: Session; hasSheets: boolean }): VNode {
  const t = useWords();
  return (
    <nav aria-label={t('more')}>
      {hasSheets &&
        SHEET_NAMES.map((name) => (
          <a key={name} class="button" href={session.hashFor(name)}>
            <Icon name={ICONS[name]} />
            {t(name)}
          </a>
        ))}
      {!session.sheet && (
        <button onClick={() => session.chooseLook(!session.isHandheld)}>
          <Icon name={session.isHandheld ? 'tiles' : 'handheld'} />
          {t(session.isHandheld ? 'pageLook' : 'handheldLook')}
        </button>
      )}
      <select
        aria-label={t('language')}
        value={session.language}
        onChange={(event) => session.chooseLanguage(event.currentTarget.value as Language)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </select>
    </nav>
  );
}
