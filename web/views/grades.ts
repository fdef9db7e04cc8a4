import { browserRegion } from '../../shared/text/dates.ts';

/** Whether the browser's country counts its schooling in grades, and not in years. */
export function hasGrades(): boolean {
  return ['US', 'CA', 'PH', 'ZA'].includes(browserRegion() ?? '');
}
