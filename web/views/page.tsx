import type { VNode } from 'preact';
import { tapsToPick } from '../../simulator/device/steering.ts';
import type { Handheld } from '../host/handheld.ts';
import { Heading } from './heading.tsx';
import { Mascot } from './mascot.tsx';
import { Entries, Sides } from './menu.tsx';
import { type PageDescription, Paragraphs } from './paragraphs.tsx';
import { withMinus } from './phrase.tsx';
import { ShareButton } from './share-button.tsx';
import { Speller } from './speller.tsx';
import { Switches } from './switches.tsx';
import { YesNo } from './yes-no.tsx';

const CONFETTI = 24;

function Choices({ screen, handheld }: { screen: PageDescription; handheld: Handheld }): VNode {
  switch (screen.kind) {
    case 'menu':
      return (
        <>
          <Entries screen={screen} handheld={handheld} />
          <Sides screen={screen} handheld={handheld} />
        </>
      );
    case 'question':
      return <YesNo screen={screen} handheld={handheld} />;
    case 'speller':
      return <Speller screen={screen} handheld={handheld} />;
    case 'picker':
      return (
        <div class="choices" role="group" aria-describedby="paragraphs">
          {screen.choices.map((choice, index) => (
            <button
              key={index}
              data-first={index === screen.selected || undefined}
              onClick={() => handheld.steer(() => tapsToPick(screen, index))}
            >
              {withMinus(choice)}
            </button>
          ))}
        </div>
      );
    case 'plain':
      return (
        <div class="pair">
          <Switches handheld={handheld} />
        </div>
      );
  }
}

/** Any screen but the title and the maze. Its name picks a style, and a new screen needs none. */
export function Page({ screen, handheld }: { screen: PageDescription; handheld: Handheld }): VNode {
  const isFinish = screen.name === 'finish';
  return (
    <main class="page" data-screen={screen.name}>
      {isFinish && (
        <div class="confetti">
          {Array.from({ length: CONFETTI }, (_, at) => (
            <i key={at} style={{ '--across': (at * 37) % 100, '--late': (at * 7) % 10 }} />
          ))}
        </div>
      )}
      <div class="page-words">
        <div class="page-head">
          <Mascot mood={isFinish ? 'cheering' : screen.kind === 'question' ? 'thinking' : 'happy'} />
          <Heading>{screen.title.replace(/^\* | \*$/g, '')}</Heading>
        </div>
        <Paragraphs screen={screen} />
      </div>
      <div class="page-choices">
        <Choices screen={screen} handheld={handheld} />
        {screen.kind === 'menu' && (isFinish || screen.name === 'pause') && handheld.maze && (
          <ShareButton screen={screen} maze={handheld.maze} />
        )}
      </div>
    </main>
  );
}
