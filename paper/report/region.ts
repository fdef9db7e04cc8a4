/** Spreadsheets go by region, not by language: Spain's expect semicolons, and Mexico's commas. */

/** Their decimal mark is a point, and their lists have semicolons all the same. */
const SWISS = ['CH', 'LI'];

export interface CsvStyle {
  separator: ',' | ';';
  /** The locale that writes its numbers. */
  numbers: string;
}

/** Takes a language, such as "es", or a locale, such as "es-MX". */
export function csvStyle(locale: string): CsvStyle {
  const { language, region = '' } = new Intl.Locale(locale);
  const spokenThere = region && new Intl.NumberFormat(`${language}-${region}`).resolvedOptions().locale;
  const numbers =
    !region || spokenThere.includes(region) ? locale : new Intl.Locale(`und-${region}`).maximize().toString();
  const hasComma = (0.5).toLocaleString(numbers).includes(',');
  return { separator: hasComma || SWISS.includes(region) ? ';' : ',', numbers: hasComma ? 'de' : 'en' };
}
