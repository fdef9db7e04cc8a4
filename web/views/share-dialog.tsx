import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { MazeDescription, MenuDescription } from '../../simulator/device/description.ts';
import { dateText } from '../daily.ts';
import { dayWithCode } from '../keep/daily-mazes.ts';
import { hashOf, siteAddress } from '../links.ts';
import { LanguageContext, useWords } from '../words.ts';

interface ShareProps {
  screen: MenuDescription;
  maze: MazeDescription;
  onClose: () => void;
}

/** The finish's time and stars. Never a name, nor anything that gives the route away. */
function resultOf({ name, paragraphs }: MenuDescription): string[] {
  if (name !== 'finish') return [];
  return paragraphs.flatMap(({ text, isBig }) => {
    if (/^\*( ?\*){0,2}$/.test(text)) return text.replace(/\* ?/g, '★');
    return isBig ? text : [];
  });
}

export default function ShareDialog({ screen, maze, onClose }: ShareProps): VNode {
  const t = useWords();
  const language = useContext(LanguageContext);
  const ref = useRef<HTMLDialogElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();
  useLayoutEffect(() => {
    ref.current?.showModal();
    // The focus is on a button at the bottom, and a small screen should show the QR code.
    ref.current?.scrollTo(0, 0);
  }, []);
  const site = siteAddress();
  const link = site && site + hashOf(maze);
  const day = dayWithCode(maze.code);
  const kind =
    day === undefined ? maze.label : `${t('daily')}, ${dateText(day, language, { dateStyle: 'medium' })}`;
  const headline = ['Number Maze', kind, ...resultOf(screen)].filter(Boolean).join(' · ');
  const text = `${headline}\n${link ?? (maze.code ? `${t('code')} ${maze.code}` : '')}`;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('notCopied');
    }
  };
  return (
    <dialog class="share" ref={ref} aria-labelledby="share-heading" onClose={onClose}>
      <h2 id="share-heading">{t('shareMaze')}</h2>
      {link && (
        <img
          alt={t('qrCode')}
          src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`}
        />
      )}
      {maze.code && (
        <p>
          {t('code')} <b class="code">{maze.code}</b>
        </p>
      )}
      <textarea readOnly rows={3} aria-label={t('shareText')} value={text} />
      {!site && <p class="quiet">{t('noLink')}</p>}
      {/^(127\.0\.0\.1|localhost)$/.test(location.hostname) && <p class="quiet">{t('localLink')}</p>}
      <div class="pair">
        {'share' in navigator && (
          // It rejects when the player closes the system's sheet.
          <button class="primary" onClick={() => navigator.share({ text }).catch(() => undefined)}>
            {t('send')}
          </button>
        )}
        <button class="primary" autofocus onClick={copy}>
          {t('copy')}
        </button>
        <button onClick={() => ref.current?.close()}>{t('close')}</button>
      </div>
      <p role="status">{outcome && t(outcome)}</p>
    </dialog>
  );
}
