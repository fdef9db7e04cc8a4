/** Sheets of each player's own tricky sums. They take the days and the layout that were chosen under Print. */
import type { VNode } from 'preact';
import { labelledForPrint } from '../../paper/report/labels.ts';
import { trickyRecipients } from '../../shared/packs/tricky.ts';
import type { Progress } from '../../shared/tutor/progress-of.ts';
import type { Language } from '../../words/languages.ts';
import { Notes } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import type { Choices } from './choices.ts';
import { PackButtons } from './pack-buttons.tsx';
import { packOf } from './pack.ts';
import { printWords } from './print-words.ts';
import { WithTypeface } from './print-typeface.tsx';

interface Props {
  language: Language;
  choices: Choices;
  players: (Progress & { label: string })[];
}

export default function TrickySheets({ language, choices, players }: Props): VNode {
  const t = printWords(language);
  return (
    <WithTypeface language={language}>
      {(printer) => {
        const recipients = trickyRecipients(labelledForPrint(players, printer.typeface));
        const { value, problem } = attempt(() =>
          packOf(recipients, { ...choices, size: '', rules: '' }, printer),
        );
        return (
          <>
            <PackButtons
              printer={printer}
              pack={value}
              keyPlace={choices.key}
              label={t('downloadTricky')}
              name="tricky-sums"
            />
            <p class="quiet">{t('trickyHint')}</p>
            <Notes isProblem lines={[problem]} />
          </>
        );
      }}
    </WithTypeface>
  );
}
