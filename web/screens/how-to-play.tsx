import type { VNode } from 'preact';
import { Icon } from '../views/icon.tsx';
import { Stars } from '../views/stars.tsx';
import { useMenuWords } from './words.ts';

export default function HowToPlay(): VNode {
  const t = useMenuWords();
  const tile = (number: number, isAllowed: boolean): VNode => (
    <span class={isAllowed ? 'mint' : 'coral'}>
      {number}
      <Icon name={isAllowed ? 'tick' : 'close'} />
    </span>
  );
  return (
    <section class="card">
      <p>{t('aim')}</p>
      <div class="example" aria-hidden="true">
        {tile(4, true)}
        <span class="sun">
          5
          <span class="eyes">
            <i />
            <i />
          </span>
        </span>
        {tile(7, true)}
        {tile(9, false)}
      </div>
      <p>{t('example')}</p>
      <p>{t('howToMove')}</p>
      <p>{t('twists')}</p>
      {(['oneStar', 'twoStars', 'threeStars'] as const).map((key, place) => (
        <p key={key}>
          <Stars count={place + 1} /> {t(key)}
        </p>
      ))}
    </section>
  );
}
