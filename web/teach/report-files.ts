/** Loaded for the first download of results. */
export { resultsCsv } from '../../paper/classroom/csv.ts';
export { resultsPdf } from '../../paper/classroom/pdf.ts';
export { loadTypeface } from './typeface.ts';
