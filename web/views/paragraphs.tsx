import type { VNode } from 'preact';
import type { Description, MazeDescription, Paragraph } from '../../simulator/device/description.ts';
import { useWords } from '../words.ts';
import { Phrase, Stars } from './phrase.tsx';
import { WorkedExample } from './worked-example.tsx';

export type PageDescription = Exclude<Description, MazeDescription>;

function Words({ paragraph: { text, tone, isBig, value } }: { paragraph: Paragraph }): VNode {
  // What one, two and three stars stand for.
  const legend = text.startsWith('*') ? [...text.matchAll(/(\*+) ([^*]+)/g)] : [];
  return (
    <p class={`${tone}${isBig ? ' big' : ''}${value === undefined ? '' : ' line'}`}>
      {legend.map(([, stars, meaning]) => (
        <span key={stars} class="legend">
          <Stars count={stars.length} /> {meaning}
        </span>
      ))}
      {!legend.length && (
        <span>
          <Phrase text={text} />
        </span>
      )}{' '}
      {value !== undefined && (
        <b>
          <Phrase text={value} />
        </b>
      )}
    </p>
  );
}

export function Paragraphs({ screen }: { screen: PageDescription }): VNode {
  const t = useWords();
  const isLesson = screen.name === 'how-to-play';
  // On these two, the quiet words say how to work the stick.
  const shown = screen.paragraphs.filter(
    ({ tone }) => tone !== 'quiet' || !(isLesson || screen.kind === 'speller'),
  );
  return (
    <div id="paragraphs">
      {screen.kind === 'question' && <p id="question">{screen.question.text}</p>}
      {isLesson && <WorkedExample paragraphs={shown} />}
      {shown.map((paragraph, index) => (
        <Words key={index} paragraph={paragraph} />
      ))}
      {isLesson && <div class="quiet">{t('howToMove')}</div>}
      {screen.notice && (
        <p class="note" role="status">
          {screen.notice}
        </p>
      )}
    </div>
  );
}
