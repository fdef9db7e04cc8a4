/** Says how a list was read: its columns, and every row and cell that was left out or is in doubt. */
import { quote } from '../../text/quote.ts';
import { ROLES } from './columns.ts';
import { filled } from './shapes.ts';
import type { ListColumn, Survey } from './survey.ts';
import { headingOf } from './vocabulary.ts';
import type { ListWords } from './words.ts';

/** A few cells with no heading are remarks or slips, and no column. */
function isStray({ role, heading, cells }: ListColumn, { rows }: Survey): boolean {
  return role === 'none' && !heading && cells.length * 2 < rows.filter(({ isChild }) => isChild).length;
}

export function columnText({ place, heading, cells }: ListColumn, t: ListWords): string {
  const gaps = { column: place + 1, text: quote(heading || (cells[0] ?? '')) };
  return t(heading ? 'headedColumn' : 'plainColumn', gaps);
}

/** A sentence for each role that a column has. */
function columnLines(survey: Survey, t: ListWords): string[] {
  return ROLES.flatMap((role) => {
    const columns =
      role === 'none'
        ? survey.columns.filter(
            (column) => column.role === role && column.cells.length && !isStray(column, survey),
          )
        : survey.roles[role]!.map((place) => survey.columns[place]);
    const between = ['none', 'another', 'level'].includes(role) ? ', ' : t('orElse');
    const texts = columns.map((column) => columnText(column, t));
    return texts.length ? t('role', { role: t(role), columns: texts.join(between) }) : [];
  });
}

export function summaryOf(survey: Survey, count: number, t: ListWords): string[] {
  const header = survey.rows.find(({ verdict }) => verdict === 'header');
  return [
    header ? t('header', { count, row: header.number }) : t('noHeader', { count }),
    ...columnLines(survey, t),
  ];
}

export function rowNotes(survey: Survey, t: ListWords): string[] {
  const strays = survey.columns.filter((column) => isStray(column, survey));
  const notes = survey.rows.flatMap(({ number: row, cells, verdict, isChild }) => [
    ...(verdict && !['spare', 'header', 'repeated'].includes(verdict)
      ? [t(verdict, { row, text: quote(filled(cells).join(' ')) })]
      : []),
    ...filled(isChild ? strays.map(({ place }) => cells[place]) : []).map((cell) =>
      t('strayCell', { row, text: quote(cell) }),
    ),
  ]);
  for (const { heading, cells } of survey.columns)
    if (!cells.length && headingOf(heading)?.kind === 'group')
      notes.push(t('noGroups', { text: quote(heading) }));
  for (const kind of ['repeated', 'spare'] as const) {
    const rows = survey.rows.filter(({ verdict }) => verdict === kind).map(({ number }) => number);
    if (rows.length) notes.push(t(kind, { count: rows.length, rows: rows.join(', ') }));
  }
  return notes;
}
