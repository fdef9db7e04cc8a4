/** The words by which a list's headings, levels and titles are known, in any letter case and without accents. */
import { LANGUAGES } from '../../../words/languages.ts';
import { LEVEL_NAMES, TOPICS, properName } from '../../topics/level-names.ts';
import { levelTitle } from '../../../paper/words.ts';

/** `name` may be the whole name or either part of it: the columns beside it decide. */
export type Kind = 'full' | 'first' | 'middle' | 'last' | 'secondLast' | 'name' | 'level' | 'group';

export interface Heading {
  kind: Kind;
  /** Of several columns of one kind, the lowest is taken. */
  rank: number;
}

const CHILD =
  '(?:student|pupil|child|children|learner|kid|alumn[oa]a?|estudiante|eleve|etudiant|schuler(?:in|innen)?|kind(?:er)?)s?';
const OWNER = new RegExp(`^${CHILD}|(?:of(?:the)?|del?|des)?${CHILD}$`);
const PREFERRED = /preferred|chosen|knownas|nick|goesby|dusage|usuel|preferido|bevorzugter|^ruf/;
const LEGAL = /legal|official|denaissance|amtlicher/;
const SURNAME_FIRST =
  'apellidos?y?nombre|nom(?:et)?prenom|(?:nach)?namevorname|last(?:name)?first(?:name)?|фио|ho(?:va)?ten';
const HEADINGS = Object.entries({
  full: `(?:full|display)names?|first(?:name)?(?:and)?last(?:name)?|nombrecompleto|nombreyapellidos?|nomcomplet|prenom(?:et)?nom|vor(?:name|und)nachname|vollstandigername|ονοματεπωνυμο|${SURNAME_FIRST}`,
  first: '(?:first|given|fore|christian)(?:names?)?|prenoms?|vornamen?|voornaam|roepnaam|imie',
  middle: 'middle(?:names?|initial)?|tussenvoegsel',
  last: '(?:last|family|sur)(?:names?)?|(?:primer|1er)?apellidos?1?|nomdefamille|(?:nach|familien|lang|long)namen?|achternaam|cognome|sobrenome|nazwisko|фамилия|επωνυμο',
  secondLast: 'second(?:last|sur)?(?:names?)?|(?:segundo|2o?)apellido|apellido2',
  name: `names?|${CHILD}|nombres?|noms?|namen|naam|nome|имя|ονομα`,
  level: '(?:maze)?(?:levels?|topics?)(?:(?:or)?(?:level|topic))?|nivel|tema|niveau|thema|theme|stufe',
  group:
    '(?:maths?|ability)*(?:groups?|sets?)|grupo(?:denivel)?|groupe(?:de(?:niveau|besoin|maths))?|(?:mathe|lern|leistungs)?gruppe|groep',
}).map(([kind, words]) => [kind as Kind, new RegExp(`^(?:${words})$`)] as const);

const TITLE_WORDS =
  /[:#]|'s\b|’s\b|\b(?:boys|girls|class|list|roster|register|report|group|table|grade|year|room|school|teacher|total|maths?|clase|lista|curso|grupo|colegio|classe|liste|groupe|ecole|klasse|klassenliste|gruppe|schule)\b|\b(?:mrs?|ms|miss|mme|frau|herr)\.? \S/;
/** What a gradebook puts among its children. */
const SUMMARY_WORDS =
  /\b(?:points?|puntos|punkte|date|fecha|datum|average|mean|media|promedio|moyenne|durchschnitt|test|prueba)\b/;
const ADULT =
  /^(?:teacher|owner|organi[sz]er|instructor|profesora?|docente|propietario|organizador|enseignante?|proprietaire|organisateur|lehrer(?:in)?|lehrkraft|trainerin|besitzer|organisator)$/;
const COLOUR =
  /^(?:red|blue|green|yellow|orange|purple|pink|gold|silver|roj[oa]|azul|verde|amarill[oa]|naranja|rouge|bleu|verte?|jaune|violet|rot|blau|grun|gelb|lila)e?s?$/;

function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function letters(text: string): string {
  return plain(text).replace(/[^\p{L}\d]/gu, '');
}

/** For comparing what people type. Punctuation counts only where it grades: A+, A and A- differ, as do 1.1 and 11. */
export function folded(text: string): string {
  const kept = plain(text)
    .replace(/[−\p{Pd}]/gu, '-')
    .match(/\d[-./](?=\d)|[-*](?=[-*\s]{0,3}$)|[\p{L}\p{S}\d]/gu);
  return kept?.join('') ?? text;
}

/** The handheld's shorter titles, of every release, since lists are kept from year to year. */
const SHORT_TITLES: Record<string, string[]> = {
  count: ['serie del #', 'compter par #', 'de # en #'],
  table: ['table of #'],
  'crossing-ten': ['pasar el 10', 'passer 10'],
};

// The handheld's topics come last, so that a title which two topics share keeps its released meaning.
const LEVELS = new Map(
  [...LEVEL_NAMES, ...TOPICS.map(({ name }) => name)].flatMap((name) => {
    const [family, step] = name.split(/-(?=\d)/);
    const short = (SHORT_TITLES[family] ?? []).map((title) => title.replaceAll('#', step));
    const titles = LANGUAGES.map((lang) => levelTitle(name, lang));
    return [name, ...titles, ...short].map((title) => [letters(title), name]);
  }),
);

/** The name of a level or a topic, from that name or from its title in any of the languages. */
export function levelIn(cell: string): string | undefined {
  return (
    LEVELS.get(letters(cell)) ??
    (/^(?:times|facts|\d+ ?[x×*·] ?\d)/i.test(cell) ? properName(cell) : undefined)
  );
}

function withALetterLess(word: string): string[] {
  return [word, ...Array.from(word, (_, place) => word.slice(0, place) + word.slice(place + 1))];
}

const NEAR_LEVELS = new Set([...LEVELS.keys()].flatMap(withALetterLess));

/** A level, or one mistyped by a letter: "eazy" and "table-13", but not "CE2" or "Year 3". */
export function isNearLevel(cell: string): boolean {
  return !!levelIn(cell) || withALetterLess(letters(cell.slice(0, 40))).some((word) => NEAR_LEVELS.has(word));
}

/** A remark in brackets, as in "Level (optional)", does not count. */
function headingWord(cell: string): string {
  return letters(cell.slice(0, 100).replace(/\(.*\)/, ''));
}

/** Only whole headings count, so that "Parent name" and "Year group" are none. */
export function headingOf(cell: string): Heading | undefined {
  const word = headingWord(cell);
  const isPreferred = PREFERRED.test(letters(cell.slice(0, 100)));
  const bare = word.replace(PREFERRED, '').replace(LEGAL, '');
  const stem = bare.replace(OWNER, '') || bare;
  const kind = HEADINGS.find(([, pattern]) => pattern.test(stem))?.[0];
  // A "Preferred name" is what the child is called, and a "Nom d'usage" is a surname.
  if (isPreferred && /^(?:name|nombre|)$/.test(stem)) return { kind: 'first', rank: 0 };
  return kind && { kind, rank: isPreferred || /^math|^ability/.test(word) ? 0 : LEGAL.test(word) ? 2 : 1 };
}

export function putsSurnameFirst(heading: string): boolean {
  return new RegExp(SURNAME_FIRST).test(headingWord(heading));
}

/** "Mrs Lee's maths", "Blue group" or "Total: 28". */
export const hasTitleWords = (text: string): boolean => TITLE_WORDS.test(plain(text));

export const hasSummaryWords = (text: string): boolean => SUMMARY_WORDS.test(plain(text));

export const isAdultsRole = (cell: string): boolean => ADULT.test(letters(cell));

export const isColour = (cell: string): boolean => COLOUR.test(letters(cell));
