import type { VNode } from 'preact';
import type { Paragraph } from '../../simulator/device/description.ts';
import { Icon } from './icon.tsx';

/** Draws the example of "How to play" as tiles. Its numbers are those of the words, so the two cannot differ. */
export function WorkedExample({ paragraphs }: { paragraphs: Paragraph[] }): VNode | null {
  const place = paragraphs.findIndex(({ isBig }) => isBig);
  const [from, , first, , , second] = paragraphs[place]?.text.match(/\d+/g) ?? [];
  const wrong = paragraphs[place + 1]?.text.match(/\d+/g)?.at(-1);
  if (!second || !wrong) return null;
  const tile = (number: string, look: string, mark: 'tick' | 'close'): VNode => (
    <span class={look}>
      {number}
      <Icon name={mark} />
    </span>
  );
  return (
    <div class="example" aria-hidden="true">
      {tile(second, 'mint', 'tick')}
      <span class="sun">
        {from}
        <span class="eyes">
          <i />
          <i />
        </span>
      </span>
      {tile(first, 'mint', 'tick')}
      {tile(wrong, 'coral', 'close')}
    </div>
  );
}
