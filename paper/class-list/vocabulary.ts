/** The words by which a list's headings, levels and titles are known, in any letter case and without accents. */
import { LANGUAGES, type Language } from '../../words/languages.ts';
import { LEVEL_NAMES, TOPIC_NAMES } from '../../shared/mazes/level-names.ts';
import { gameWords, levelTitle } from '../words.ts';

/** `name` is the whole name, but the family name beside a `first`: so French and German lists have it. */
export type Role = 'full' | 'first' | 'middle' | 'last' | 'name' | 'level' | 'group';

const CHILD = '(?:student|pupil|child|children|learner|kid)s?';
const HEADINGS = Object.entries({
  full: `(?:${CHILD})?fullnames?|nombrecompleto|nombreyapellidos?|apellidos?y?nombre|nomcomplet|nom(?:et)?prenom|prenom(?:et)?nom|namevorname|vorundnachname|фио|ονοματεπωνυμο`,
  first: `(?:${CHILD})?(?:legal|preferred)?(?:first|given|fore|christian)(?:names?)?|prenoms?|vornamen?|rufname|imie`,
  middle: 'middle(?:names?|initial)?',
  last: `(?:${CHILD})?(?:legal|preferred)?(?:last|family|sur|second)(?:names?)?|(?:primer|segundo)?apellidos?[12]?|nomdefamille|nachnamen?|familienname|nazwisko|фамилия|επωνυμο`,
  name: `(?:${CHILD})?names?|${CHILD}|nameof(?:the)?${CHILD}|nombres?(?:delalumn[oa]a?)?|alumn[oa]a?s?|estudiantes?|noms?(?:deleleve)?|eleves?|namen|schuler(?:in|innen|name)?|kind(?:er)?|имя|ονομα`,
  level: '(?:maze)?(?:levels?|topics?)(?:(?:or)?(?:level|topic))?|nivel|tema|niveau|thema|theme|stufe',
  group: '(?:maths?)?groups?|grupo|groupe|gruppe',
}).map(([role, words]) => [role as Role, new RegExp(`^(?:${words})$`)] as const);

const TITLE_WORDS =
  /\d|[:#]|'s\b|’s\b|\b(?:class|list|roster|register|report|group|grade|year|room|school|teacher|total|maths?|mrs?|ms|miss|clase|lista|curso|colegio|classe|liste|ecole|mme|klasse|klassenliste|schule|frau|herr)\b/;

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Letters and digits only, for comparing what people type. */
export function folded(text: string): string {
  return plain(text).replace(/[^\p{L}\d]/gu, '') || text;
}

/** The game's small screen has shorter titles for topics. */
function titleInGame(name: string, lang: Language): string {
  const { count, table, topics } = gameWords('labels', lang);
  const [family, step] = name.split(/-(?=\d)/);
  if (step) return (family === 'count' ? count : table).replace('{step}', step);
  return topics[TOPIC_NAMES.slice(-topics.length).indexOf(name)] ?? name;
}

const LEVELS = new Map(
  [...LEVEL_NAMES, ...TOPIC_NAMES].flatMap((name) => {
    const titles = LANGUAGES.flatMap((lang) => [levelTitle(name, lang), titleInGame(name, lang)]);
    return [name, ...titles].map((title) => [folded(title), name]);
  }),
);

/** The name of a level or a topic, from that name or from its title in any of the languages. */
export function levelIn(cell: string): string | undefined {
  return LEVELS.get(folded(cell));
}

/** A remark in brackets, as in "Level (optional)", does not count. */
export function roleOf(heading: string): Role | undefined {
  const word = folded(heading.slice(0, 100).replace(/\(.*\)/, ''));
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** "Class 3B", "Mrs Lee's maths" or "Total: 28". */
export function readsAsTitle(text: string): boolean {
  return TITLE_WORDS.test(plain(text));
}
