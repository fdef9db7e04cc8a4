import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { siteAddress } from '../../shared/packs/layout.ts';
import { packClass } from '../../shared/classroom/class-link.ts';
import { QrCode, WholeScreen } from '../class/qr-code.tsx';
import { ownAddress } from '../links.ts';
import { Input } from '../views/fields.tsx';
import { useCopier } from '../views/use-copier.ts';
import { HideNames } from './children-table.tsx';
import { isPublic } from './choices.ts';
import type { Desk } from './desk.ts';

export function LinkBox(desk: Desk): VNode {
  const { t, language, klass, choices, choose } = desk;
  const site = ownAddress();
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
          <HideNames {...desk} />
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
