/** Days, counted from 1970, as text. */

/** Only pages show dates, but renderers that the command line shares import this too. */
declare const navigator: { language: string };

export const DAY_MS = 86_400_000;

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** The country that the browser is set to, such as "GB", if it names one. */
export function browserRegion(): string | undefined {
  // On Linux a browser may give a name such as "C" or "en-US@posix", for which Intl.Locale throws.
  return /-([a-z]{2}|\d{3})\b/i.exec(navigator.language)?.[1].toUpperCase();
}

/** In the page's language, as the browser's country writes it: "31 December" in Britain, "December 31" in the US. */
export function dateText(day: number, language: string, hasYear = true, region = browserRegion()): string {
  return new Date(day * DAY_MS).toLocaleDateString(
    new Intl.Locale(language, { region: region || undefined }),
    {
      day: 'numeric',
      month: hasYear ? 'long' : 'short',
      year: hasYear ? 'numeric' : undefined,
      timeZone: 'UTC',
    },
  );
}
