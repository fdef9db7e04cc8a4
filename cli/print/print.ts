/** The work of `print`, which loads only when it is asked for. */
import { randomInt } from 'node:crypto';
import { type Booklet, type Part, booklet } from '../../paper/booklet.ts';
import { folded } from '../../shared/classroom/class-list/vocabulary.ts';
import { type Layout, MOST_IN_PACK, type Sheet } from '../../shared/packs/layout.ts';
import {
  type PackOrder,
  type Recipient,
  countOf,
  madePack,
  worksWithoutTwist,
} from '../../shared/packs/plan.ts';
import type { Typeface } from '../../paper/typeface.ts';
import { UsageError } from '../../shared/text/errors.ts';
import { counted, quote } from '../../shared/text/quote.ts';
import { checkOutputs, outputName, requireFolderOf, writeOutput } from '../../shared/files/write.ts';
import { Seeds } from '../../shared/engine/recipe.ts';
import type { PrintOptions } from '../commands/print.ts';
import { FIGURE_LEVEL } from '../maze-options.ts';
import { mazesFrom } from '../maze-source.ts';
import { loadTypeface } from '../typeface.ts';
import { classRecipients } from './class-list.ts';
import { mazesInFile } from './file-mazes.ts';
import { ProgressLine } from './progress-line.ts';

interface Plan {
  total: number;
  /** The sheets in the order of print, and the seed that gives them again. */
  make: (onSheet: (done: number) => void) => Promise<{ sheets: Sheet[]; seed?: string }>;
}

function isNamed(options: PrintOptions): boolean {
  return options.class !== undefined || options.for !== undefined;
}

function checkOptions(options: PrintOptions): void {
  const { group, only, seed, days = 1, code, level } = options;
  const ofList = {
    '--group': group,
    '--name-column': options.nameColumn,
    '--group-column': options.groupColumn,
  };
  for (const [flag, value] of Object.entries(ofList))
    if (value !== undefined && options.class === undefined)
      throw new UsageError(`${flag} needs a class list. Add --class FILE.`);
  if (only !== undefined && !(isNamed(options) && seed !== undefined))
    throw new UsageError(
      '--only prints part of a pack again. Add its --class or --for, and its --seed, which is on the key.',
    );
  if (days > 1 && (code !== undefined || level === FIGURE_LEVEL))
    throw new UsageError(`${code === undefined ? 'Level 1984' : 'A code'} is one maze. Leave out --days.`);
}

async function recipientsOf(options: PrintOptions, typeface: Typeface): Promise<Recipient[] | undefined> {
  if (options.class !== undefined) return classRecipients(options.class, options, typeface);
  return options.for && (await import('./backup-pupils.ts')).backupRecipients(options.for, typeface);
}

async function planOf(options: PrintOptions, typeface: Typeface): Promise<Plan> {
  const { maze, code, topic, level = topic ?? 'classic', count = 1, seed, twist } = options;
  const named = await recipientsOf(options, typeface);
  if (maze !== undefined || code !== undefined || level === FIGURE_LEVEL) {
    const mazes = maze === undefined ? [...mazesFrom(options)] : await mazesInFile(maze, options);
    const sheets = mazes.map((each, place) => ({ ...each, number: place + 1 }));
    return { total: sheets.length, make: async () => ({ sheets }) };
  }
  const pack: PackOrder = {
    ...options,
    recipients: named ?? [{ works: [{ name: level }] }],
    count: named ? undefined : count,
    days: options.days ?? 1,
    largest: options.max,
    seed: seed ?? randomInt(Seeds.Count),
    onlyGood: options.onlyGood ?? seed === undefined,
  };
  // Sheets without names have one kind of maze, and a twist that it cannot take is refused as `generate` does.
  if (twist && !named) mazesFrom(options)[Symbol.iterator]().next();
  if (twist && named)
    for (const name of worksWithoutTwist(pack))
      console.error(`${name} has no room for --twist ${twist}, and is printed without it.`);
  return { total: countOf(pack), make: (onSheet) => madePack(pack, onSheet, !!named && seed === undefined) };
}

/** "Sam" finds "Sam Lee" too, unless a child is called just that. */
function sheetsOf(wanted: string, sheets: Sheet[]): Sheet[] {
  const exact = sheets.filter(({ name = '' }) => folded(name) === folded(wanted));
  const found = exact.length
    ? exact
    : sheets.filter(({ name = '' }) => folded(name).includes(folded(wanted)));
  if (!found.length) throw new UsageError(`Nobody in the pack is called ${quote(wanted)}. Check --only.`);
  return found;
}

function report(options: PrintOptions, sheets: number, { keyPage }: Booklet, seed: Layout['seed']): void {
  const { out, key } = options;
  const answers = keyPage ? `, then the answer key from page ${keyPage}` : '';
  console.error(`Wrote ${outputName(out)}: ${counted(sheets, 'worksheet')}${answers}.`);
  if (key) console.error(`Wrote ${outputName(key)}: the answer key.`);
  if (options.seed === undefined && isNamed(options))
    console.error(`To print the same pack again, add --seed ${seed}.`);
}

export async function print(options: PrintOptions): Promise<void> {
  const { out, key, only, title } = options;
  checkOptions(options);
  const typeface = await loadTypeface(title);
  const plan = await planOf(options, typeface);
  if (plan.total > MOST_IN_PACK)
    throw new UsageError(`That is ${plan.total} sheets, and a PDF takes ${MOST_IN_PACK}. Lower --days.`);
  const outputs = typeof key === 'string' ? [out, key] : [out];
  checkOutputs(...outputs);
  outputs.forEach(requireFolderOf);

  const progress = new ProgressLine();
  try {
    const { sheets: all, seed } = await plan.make((done) => progress.show('Making maze', done, plan.total));
    const layout: Layout = { ...options, title: title || undefined, seed };
    const sheets = only === undefined ? all : sheetsOf(only, all);
    const make = (part: Part): Promise<Booklet> =>
      booklet(sheets, layout, part, typeface, (...step) => progress.show('Drawing page', ...step));
    const made = await make(key === undefined ? 'both' : 'sheets');
    const answers = key && (await make('key'));
    progress.clear();
    await writeOutput(out, made.pdf);
    if (answers) await writeOutput(key, answers.pdf);
    report(options, sheets.length, made, seed);
  } finally {
    progress.clear();
  }
}
