import type { VNode } from 'preact';
import { TOPICS_BY_YEAR } from '../../shared/topics/school-years.ts';
import { TOPIC_NAMES } from '../../shared/topics/level-names.ts';
import type { Language } from '../../words/languages.ts';
import { titleText } from '../maze/titles.ts';
import { Choice } from '../views/choice.tsx';
import { Stars } from '../views/stars.tsx';
import { useTutorWords } from './words.ts';

interface Props {
  language: Language;
  stars: Record<string, number>;
  onPick: (topic: string) => void;
}

export function YearPicker({ language, stars, onPick }: Props): VNode {
  const t = useTutorWords();
  const years = t('years').split('|');
  return (
    <>
      <h2>{t('byYear')}</h2>
      <p class="quiet">{t('yearsNote')}</p>
      {TOPICS_BY_YEAR.map((topics, year) => (
        <section key={year} class="stack" aria-label={years[year]}>
          <h3>{years[year]}</h3>
          <div class="menu wide">
            {topics.map((name) => (
              <Choice
                key={name}
                icon={TOPIC_NAMES.includes(name) ? 'handheld' : 'book'}
                label={titleText(name, language)}
                note={TOPIC_NAMES.includes(name) ? t('onHandheld') : undefined}
                go={() => onPick(name)}
              >
                {stars[name] && <Stars count={stars[name]} />}
              </Choice>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
