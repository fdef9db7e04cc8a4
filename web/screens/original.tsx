import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Size, Twist, classicRecipe } from '../../shared/engine/recipe.ts';
import { OPERATIONS, rulesFromDigits } from '../../shared/engine/rules.ts';
import { KindName } from '../../shared/journal/kind.ts';
import type { PanelProps } from '../panel.ts';
import { Choice } from '../views/choice.tsx';
import { Check, Select } from '../views/fields.tsx';
import { written } from '../words.ts';
import { useMenuWords } from './words.ts';

const AMOUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** Two for each operation. */
const USUAL_DIGITS = [1, 2, 1, 2, 2, 3, 2, 3];

/** The article's own maze, and the questions that its program asked. */
export default function Original({ session, language }: PanelProps): VNode {
  const t = useMenuWords();
  const [isOwn, setOwn] = useState(false);
  const [isScaled, setScaled] = useState(false);
  const [isOneWay, setOneWay] = useState(false);
  const [isSmall, setSmall] = useState(false);
  const [digits, setDigits] = useState(USUAL_DIGITS);
  const used = digits.slice(0, isScaled ? 8 : 4);
  const start = (): Promise<void> =>
    session.start(
      isOwn
        ? { recipe: classicRecipe(rulesFromDigits(used), 0, isSmall ? Size.Small : Size.Large) }
        : { twists: (isScaled ? Twist.TimesAndDivide : 0) + (isOneWay ? Twist.OneWay : 0) },
    );
  return (
    <>
      <div class="menu">
        <Choice
          icon="joystick"
          label={KindName.Figure1}
          note={t('figure1')}
          go={() => session.start({ name: KindName.Figure1 })}
        />
      </div>
      <section class="card">
        <Check label={t('ownFactors')} isOn={isOwn} onChange={setOwn} />
        <Check label={t('timesAndDivide')} isOn={isScaled} onChange={setScaled} />
        {isOwn ? (
          <>
            <Check label={t('smallBoard')} isOn={isSmall} onChange={setSmall} />
            <div class="row">
              {used.map((digit, place) => (
                <Select
                  key={place}
                  look="bare"
                  label={t('factor', { number: place + 1 })}
                  value={digit}
                  choices={AMOUNTS.map((amount) => [
                    amount,
                    written(OPERATIONS[place >> 1] + amount, language),
                  ])}
                  onChange={(amount) => setDigits(digits.map((other, at) => (at === place ? amount : other)))}
                />
              ))}
            </div>
          </>
        ) : (
          <Check label={t('askOneWay')} isOn={isOneWay} onChange={setOneWay} />
        )}
        <button class="primary" data-first onClick={start}>
          {t('play')}
        </button>
      </section>
    </>
  );
}
