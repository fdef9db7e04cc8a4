import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { siteAddress } from '../../shared/packs/layout.ts';
import { packClass } from '../../shared/classroom/class-link.ts';
import { QrCode, WholeScreen } from '../class/qr-code.tsx';
import { Check, Input } from '../views/fields.tsx';
import { useCopier } from '../views/use-copier.ts';
import { isPublic } from './choices.ts';
import type { TabProps } from './desk.ts';

export function LinkBox({ desk: { t, language }, klass, edit, site, choices, choose }: TabProps): VNode {
  const [isOnBoard, setOnBoard] = useState(false);
  const parcel = useMemo(() => packClass(klass), [klass]);
  const typed = siteAddress(choices.site);
  const address = isPublic(site) ? site : (typed ?? site);
  const link = address && `${address}#class=${parcel}${language === 'en' ? '' : `&lang=${language}`}`;
  const [outcome, copy] = useCopier(link ?? '');
  return (
    <div class="stack">
      {link && (
        <>
          <div class="teach-link">
            <QrCode text={link} label={t('classQr')} />
            <div class="stack">
              <button class="primary" onClick={() => setOnBoard(true)}>
                {t('showBoard')}
              </button>
              <a class="button" href={link} target="_blank" rel="noreferrer">
                {t('classLink')}
              </a>
              <button onClick={() => void copy()}>{t('copyLink')}</button>
              <p aria-live="polite">{outcome && t(outcome)}</p>
            </div>
          </div>
          <Check
            label={t('hideNames')}
            isOn={klass.hidesNames}
            onChange={(hidesNames) => edit({ hidesNames })}
          />
          <p class="quiet">{t(klass.hidesNames ? 'linkHoldsNumbers' : 'linkHolds')}</p>
        </>
      )}
      {!isPublic(site) && (
        <>
          {!typed && <p class="note">{t(site ? 'localAddress' : 'noAddress')}</p>}
          <Input
            label={t('gameAddress')}
            value={choices.site}
            inputMode="url"
            onChange={(text) => choose({ site: text })}
          />
        </>
      )}
      {link && isOnBoard && (
        <WholeScreen
          caption={t(klass.hidesNames ? 'scanMeNumber' : 'scanMe')}
          onClose={() => setOnBoard(false)}
        >
          <QrCode text={link} label={t('classQr')} />
        </WholeScreen>
      )}
    </div>
  );
}
