import type { VNode } from 'preact';
import { formatTime } from '../../shared/engine/time-text.ts';
import { starsOfEntry } from '../../shared/journal/standing.ts';
import { dateText } from '../../shared/text/dates.ts';
import { QrCode } from '../class/qr-code.tsx';
import { ownAddress, partOf } from '../links.ts';
import { useMenuWords } from '../screens/words.ts';
import { CloseDialog, Dialog } from '../views/confirm.tsx';
import { useCopier } from '../views/use-copier.ts';
import { type GameProps, isTimed } from './game-props.ts';
import { useTitle } from './titles.ts';

/** Past this, a QR code is too dense for a screen, or cannot be made at all. */
const LONGEST_QR_LINK = 2000;

/** It gives the time and the stars. Never a name, nor anything that gives the route away. */
export default function ShareDialog({ session, round, onClose }: GameProps & { onClose: () => void }): VNode {
  const t = useMenuWords();
  const { hand, entry } = round;
  const site = ownAddress();
  const link = site && `${site}#${partOf(hand)}`;
  const headline = [
    'Number Maze',
    useTitle(hand),
    hand.daily && dateText(hand.daily, session.language),
    entry && '★'.repeat(starsOfEntry(entry)),
    entry && isTimed({ session, round }) && formatTime(entry.tenths),
  ];
  const text = `${headline.filter(Boolean).join(' · ')}\n${link ?? (hand.code && `${t('code')} ${hand.code}`)}`;
  const [outcome, copy] = useCopier(text);
  return (
    <Dialog heading={t('shareMaze')} onClose={onClose}>
      <div class="row share">
        {link && link.length < LONGEST_QR_LINK && <QrCode text={link} label={t('qrCode')} />}
        <div class="stack">
          {hand.code && (
            <p>
              {t('code')} <b class="code">{hand.code}</b>
            </p>
          )}
          <p class="note shared" role="textbox" aria-readonly="true" aria-label={t('shareText')} tabIndex={0}>
            {text}
          </p>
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
            <CloseDialog />
          </div>
        </div>
      </div>
      <p role="status" class="quiet">
        {outcome
          ? t(outcome)
          : site
            ? /^(127\.0\.0\.1|localhost)$/.test(location.hostname) && t('localLink')
            : t('noLink')}
      </p>
    </Dialog>
  );
}
