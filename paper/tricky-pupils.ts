/** The old path, until the report has moved to web/teach/pack-tricky.tsx. */
import { trickyRecipients } from '../shared/packs/tricky.ts';
import { labelledForPrint } from './report/labels.ts';
import type { Typeface } from './typeface.ts';

export const trickyPupils = (
  players: (Parameters<typeof trickyRecipients>[0][0] & { name: string })[],
  typeface: Typeface,
): ReturnType<typeof trickyRecipients> => trickyRecipients(labelledForPrint(players, typeface));
