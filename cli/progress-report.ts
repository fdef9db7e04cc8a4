import { extname } from 'node:path';
import type { Paper } from '../paper/pen.ts';
import { Wording } from '../paper/report/wording.ts';
import type { Report } from '../shared/classroom/report.ts';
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
import { readReport, reportOfBackups } from './class-backups.ts';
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

async function reportFrom(
  backups: string[],
  { port, data }: RecordOptions,
): Promise<{ report: Report; where: string }> {
  if (backups.length) {
    if (port !== undefined || data !== undefined)
      throw new UsageError('Give backups, --data or --port, but only one of the three.');
    return { report: await readReport(backups), where: 'in these backups' };
  }
  const folder = data ?? defaultDataFolder();
  const keeper = await recordKeeper(port === undefined ? { data: folder } : { port });
  const log = await keeper.read();
  return { report: reportOfBackups(log ? [{ name: port ?? folder, log }] : []), where: keeper.where };
}

/** A computer that speaks another language says nothing of where this report will be read. */
function regionOfComputer(lang: Language): string | undefined {
  const { language, region } = new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale);
  return language === lang ? region : undefined;
}

async function rendered(
  report: Report,
  format: Format,
  options: ProgressOptions,
): Promise<string | Uint8Array> {
  const { lang, out = '-', region = regionOfComputer(lang) } = options;
  const wording = new Wording(report, lang, region);
  if (format === 'json') return progressJson(report);
  if (format === 'text') return progressText(wording);
  if (format === 'csv') {
    const { BYTE_ORDER_MARK, reportCsv } = await import('../paper/report/csv.ts');
    return (out === '-' ? '' : BYTE_ORDER_MARK) + reportCsv(wording);
  }
  const { reportPdf } = await import('../paper/report/pdf.ts');
  const { loadTypeface } = await import('./typeface.ts');
  return reportPdf(wording, options, await loadTypeface(options.title));
}

export async function reportProgress(backups: string[], options: ProgressOptions): Promise<void> {
  const { out = '-' } = options;
  const format = formatOf(options);
  // `--out *.json` makes the first backup the output.
  if (holdsBackup(out)) throw cannotWrite(out, 'it would overwrite a backup');
  const { report, where } = await reportFrom(backups, options);
  const count = report.rows.length;
  checkOutputs(out);
  requireFolderOf(out);
  if (!count && out !== '-') throw new Failure(`Nobody has played ${where} yet, so nothing was written.`);
  if (!count) return console.error(`Nobody has played ${where} yet.`);
  await writeOutput(out, await rendered(report, format, options));
  if (out !== '-') console.error(`Wrote ${outputName(out)}: ${counted(count, 'player')}.`);
}
