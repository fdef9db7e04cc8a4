import type { Language } from '../../words/languages.ts';
import { formatTime } from '../../shared/engine/time-text.ts';
import { factsThatAre } from '../../shared/tutor/knowledge.ts';
import { gameWords, levelTitle, schoolSigns } from '../words.ts';
import type { Pupil } from './pupils.ts';
import { PROGRESS_WORDS } from './words.ts';

/** The log's titles are English: a kind of maze, then its size or its factors, as in "table-7 9x12" or "tricky x7". */
function recordTitle(title: string, lang: Language, region?: string): string {
  const [english, translated] = [gameWords('lines', 'en').origins, gameWords('lines', lang).origins];
  const whole = /^(?:random|My maze)/.test(title) ? translated[english.indexOf(title)] : undefined;
  const inWords = (word: string): string =>
    /^[-+x/]\d*$/.test(word) ? schoolSigns(word, lang, region) : levelTitle(word, lang);
  const words = (whole ?? title.toLowerCase()).split(' ');
  return words.map((word) => inWords(word === 'tricky' ? 'tricky sums' : word)).join(' ');
}

/** A pupil's stars, best times, tricky sums and facts, each under its heading. Empty lists are left out. */
export function achievements(
  { stars, records, tricky, facts = {}, struggles }: Pupil,
  lang: Language,
  region?: string,
): [heading: string, list: string][] {
  const words = PROGRESS_WORDS[lang];
  const times = records.filter(({ best }) => best.length);
  const signs = (text: string): string => schoolSigns(text, lang, region);
  const secure = factsThatAre(facts, 'secure').length;
  const lists: [string, string[]][] = [
    [words.stars, Object.entries(stars).map(([level, count]) => `${levelTitle(level, lang)} (${count})`)],
    [
      words.best,
      times.map(({ title, best }) => `${recordTitle(title, lang, region)} (${formatTime(best[0])})`),
    ],
    [words.tricky, tricky.map(signs)],
    [words.trickyFacts, factsThatAre(facts, 'tricky').map(signs)],
    [words.shakyFacts, factsThatAre(facts, 'shaky').map(signs)],
    [words.secureFacts, secure ? [`${secure}`] : []],
    [words.struggles, struggles ? [`${struggles}`] : []],
  ];
  return lists.filter(([, items]) => items.length).map(([heading, items]) => [heading, items.join(', ')]);
}
