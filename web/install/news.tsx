import type { VNode } from 'preact';
import type { Activity, Card } from './activity.ts';
import type { Voice } from './voice.ts';

/** How a card's job is going. The live regions are always there, since a new one is not read out. */
export function News({ card, activity, voice }: { card: Card; activity: Activity; voice: Voice }): VNode {
  const { t } = voice;
  const { said = [], isBusy, share, outcome }: Partial<Activity> = activity.card === card ? activity : {};
  return (
    <div class="install-news">
      <div role="log">
        {said.map((text) => (
          <p class="quiet">{text}</p>
        ))}
        {isBusy && <p>{t('working')}</p>}
        {outcome?.isGood && <p class="note good">{outcome.text}</p>}
      </div>
      {isBusy && <progress aria-label={t('progress')} {...(share ? { value: share } : {})} />}
      <div role="alert">{outcome?.isGood === false && <p class="note warning">{outcome.text}</p>}</div>
    </div>
  );
}
