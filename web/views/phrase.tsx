import type { VNode } from 'preact';
import { useWords } from '../words.ts';
import { Icon } from './icon.tsx';

const MOST_STARS = 3;
const SUM = /(\d+ ?[-+×÷·:] ?\d+ ?= ?\d+)/;

/** A screen reader says "minus" for this sign, and nothing for a hyphen. */
export const withMinus = (text: string): string => text.replace(/(?<![\p{L}\d])-(?=[ \d])/gu, '−');

/** The panel may write 7 as 07, to keep its columns. A time keeps its zeros. */
const withoutZeros = (text: string): string => text.replace(/(?<![\w:.,])0(?=\d\b)/g, '');

/** More than three are a decoration. */
export function Stars({ count }: { count: number }): VNode {
  const t = useWords();
  return (
    <span class="stars" role="img" aria-label={t('stars', { count })} aria-hidden={count > MOST_STARS}>
      {Array.from({ length: Math.max(count, MOST_STARS) }, (_, at) => (
        <span key={at} class={at < count ? 'won' : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/** The device's words as a school book would set them: asterisks are stars, and a sum is spaced and unbroken. */
export function Phrase({ text }: { text: string }): VNode {
  if (/^ *\*[* ]*$/.test(text)) return <Stars count={text.replaceAll(' ', '').length} />;
  // No empty parts: Preact writes those again at each paint, and a screen reader would hear it.
  const parts = text.split(SUM).filter(Boolean);
  return (
    <>
      {parts.map((part, at) =>
        SUM.test(part) ? (
          <span key={at} class="sum">
            {withMinus(withoutZeros(part.replace(/ ?([^\d ]) ?/g, ' $1 ')))}
          </span>
        ) : (
          withMinus(withoutZeros(part))
        ),
      )}
    </>
  );
}
