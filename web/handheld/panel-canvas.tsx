import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Screen } from '#profile/layout.ts';
import type { Panel } from '../../simulator/device/panel.ts';
import { rgbFrom565 } from '../../simulator/pictures/colour.ts';
import { useMenuWords } from '../screens/words.ts';

function paint(canvas: HTMLCanvasElement, pixels: Uint16Array): void {
  const image = new ImageData(Screen.Width, Screen.Height);
  const words = new Uint32Array(image.data.buffer);
  const colours = new Map<number, number>();
  for (let at = 0, last = -1, word = 0; at < pixels.length; at++) {
    if (pixels[at] !== last) {
      last = pixels[at];
      if (!colours.has(last))
        colours.set(last, new Uint32Array(Uint8Array.of(...rgbFrom565(last), 255).buffer)[0]);
      word = colours.get(last)!;
    }
    words[at] = word;
  }
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}

/** The panel's own pixels. Asleep, it keeps its last picture, dimmed, so that the page is never blank. */
export function PanelCanvas({ panel }: { panel: Panel }): VNode {
  const t = useMenuWords();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (panel.isVisible) paint(ref.current!, panel.pixels());
  }, [panel, panel.revision]);
  return (
    <canvas
      ref={ref}
      class={panel.isVisible ? undefined : 'asleep'}
      width={Screen.Width}
      height={Screen.Height}
      role="img"
      aria-label={t('panel')}
    />
  );
}
