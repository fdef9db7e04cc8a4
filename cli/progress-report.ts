import { extname } from 'node:path';
import type { Paper } from '../paper/pen.ts';
import { classOf } from '../paper/progress/class-of.ts';
import type { Pupil } from '../paper/progress/pupils.ts';
import { Failure, UsageError } from '../shared/text/errors.ts';
import type { Language } from '../words/languages.ts';
import { counted } from '../shared/text/quote.ts';
import {
  cannotWrite,
  checkOutputs,
  outputName,
  requireFolderOf,
  writeOutput,
} from '../shared/files/write.ts';
import { defaultDataFolder } from '../simulator/data-folder.ts';
import { holdsBackup } from './backup-file.ts';
import { readClass } from './class-backups.ts';
import { progressJson, progressText } from './progress-text.ts';
import { recordKeeper } from './record-keeper.ts';
import type { RecordOptions } from './record-options.ts';

type Format = 'text' | 'json' | 'csv' | 'pdf';

export interface ProgressOptions extends RecordOptions {
  format?: Exclude<Format, 'pdf'>;
  out?: string;
  lang: Language;
  region?: string;
  paper: Paper;
  title?: string;
}

const EXTENSIONS: Record<string, Format | undefined> = {
  '.txt': 'text',
  '.json': 'json',
  '.csv': 'csv',
  '.pdf': 'pdf',
};

function formatOf({ format, out }: ProgressOptions): Format {
  if (out === undefined) return format ?? 'text';
  const named = EXTENSIONS[extname(out).toLowerCase()];
  if (format && named === 'pdf')
    throw new UsageError(`--format ${format} is not a PDF. Leave it out, or give --out another name.`);
  return format ?? named ?? 'pdf';
}

async function pupilsFrom(
  backups: string[],
  { port, data }: RecordOptions,
): Promise<{ pupils: Pupil[]; where: string }> {
  if (backups.length) {
    if (port !== undefined || data !== undefined)
      throw new UsageError('Give backups, --data or --port, but only one of the three.');
    return { pupils: await readClass(backups), where: 'in these backups' };
  }
  const folder = data ?? defaultDataFolder();
  const keeper = await recordKeeper(port === undefined ? { data: folder } : { port });
  const log = await keeper.read();
  return { pupils: log ? classOf([{ name: port ?? folder, log }]).pupils : [], where: keeper.where };
}

async function pdfReport(pupils: Pupil[], options: ProgressOptions): Promise<Uint8Array> {
  const { progressPdf } = await import('../paper/progress/pdf.ts');
  const { loadTypeface } = await import('./typeface.ts');
  return progressPdf(pupils, options, await loadTypeface(options.title));
}

/** A computer that speaks another language says nothing of where this report will be read. */
function regionOfComputer(lang: Language): string | undefined {
  const { language, region } = new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale);
  return language === lang ? region : undefined;
}

async function report(
  pupils: Pupil[],
  format: Format,
  options: ProgressOptions,
): Promise<string | Uint8Array> {
  const { lang, out = '-', region = regionOfComputer(lang) } = options;
  if (format === 'pdf') return pdfReport(pupils, { ...options, region });
  if (format === 'json') return progressJson(pupils);
  if (format === 'text') return progressText(pupils, lang, region);
  const { BYTE_ORDER_MARK, progressCsv } = await import('../paper/progress/csv.ts');
  return (out === '-' ? '' : BYTE_ORDER_MARK) + progressCsv(pupils, lang, region);
}

export async function reportProgress(backups: string[], options: ProgressOptions): Promise<void> {
  const { out = '-' } = options;
  const format = formatOf(options);
  // `--out *.json` makes the first backup the output.
  if (holdsBackup(out)) throw cannotWrite(out, 'it would overwrite a backup');
  const { pupils, where } = await pupilsFrom(backups, options);
  checkOutputs(out);
  requireFolderOf(out);
  if (!pupils.length && out !== '-')
    throw new Failure(`Nobody has played ${where} yet, so nothing was written.`);
  if (!pupils.length) return console.error(`Nobody has played ${where} yet.`);
  await writeOutput(out, await report(pupils, format, options));
  if (out !== '-') console.error(`Wrote ${outputName(out)}: ${counted(pupils.length, 'player')}.`);
}
