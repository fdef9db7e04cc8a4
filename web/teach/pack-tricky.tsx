/** Sheets of each player's own tricky sums. They take the days and the layout that were chosen under Print. */
import type { VNode } from 'preact';
import { labelledForPrint } from '../../paper/report/labels.ts';
import type { Row } from '../../shared/classroom/report.ts';
import { trickyRecipients } from '../../shared/packs/tricky.ts';
import { Notes } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import type { Desk } from './desk.ts';
import { PackButtons } from './pack-buttons.tsx';
import { type Printer, packOf } from './pack.ts';
import { withPrinter } from './with-printer.tsx';

function TrickySheets({ t, choices, players, printer }: Desk & { players: Row[]; printer: Printer }): VNode {
  const recipients = trickyRecipients(labelledForPrint(players, printer.typeface));
  const { value, problem } = attempt(() => packOf(recipients, { ...choices, size: '', rules: '' }, printer));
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
}

export default withPrinter<Desk & { players: Row[] }>(TrickySheets);
