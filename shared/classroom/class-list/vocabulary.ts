/** The words by which a list's headings, levels and titles are known, in any letter case and without accents. */
import { LEVEL_NAMES, TOPICS, properName } from '../../topics/level-names.ts';
import { topics as de } from '../../../words/de/topics.ts';
import { topics as en } from '../../../words/en/topics.ts';
import { topics as es } from '../../../words/es/topics.ts';
import { topics as fr } from '../../../words/fr/topics.ts';
import { topicTitle } from '../../../words/topic-title.ts';

/** `name` may be the whole name or either part of it: the columns beside it decide. */
export type Kind =
  'full' | 'first' | 'middle' | 'last' | 'secondLast' | 'name' | 'level' | 'group' | 'id' | 'account';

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
  'apellidos?y?nombre|nom(?:et)?prenom|(?:nach)?namevorname|(?:last|sur|family)(?:name)?(?:and)?(?:first|fore|given)(?:name)?|achternaam(?:voor|roep)naam|cognome?enome|cognomenome|nazwiskoi?imie|фио|ho(?:va)?ten';
const HEADINGS = Object.entries({
  full: `(?:full|display)names?|(?:first|fore|given)(?:name)?(?:and)?(?:last|sur|family)(?:name)?|nombrecompleto|nombreyapellidos?|nomcomplet|prenom(?:et)?nom|vor(?:name|und)nachname|vollstandigername|ονοματεπωνυμο|${SURNAME_FIRST}`,
  first:
    '(?:first|given|fore|christian)(?:names?)?(?:initials?)?|prenoms?|vornamen?|voorna(?:am|men)|roepnaam|voorletters|imie|名',
  middle: 'middle(?:names?|initial)?|tussenvoegsel',
  last: '(?:(?:last|family|sur)(?:names?)?)(?:initials?)?|initials?(?:of(?:last|sur)name)?|(?:inicial(?:del)?|primer|1er)?apellidos?1?|nomdefamille|initiale(?:dunom)?|(?:nach|familien|lang|long|zu)namen?|achternaam|cognome|sobrenome|nazwisko|фамилия|επωνυμο|姓',
  secondLast: 'second(?:last|sur)?(?:names?)?|(?:segundo|2o?)apellido|apellido2',
  name: `names?|${CHILD}|nombres?|noms?|namen|naam|nome|имя|ονομα`,
  level: '(?:maze)?(?:levels?|topics?)(?:(?:or)?(?:level|topic))?|nivel|tema|niveau|thema|theme|stufe',
  group:
    '(?:maths?|ability)*(?:groups?|sets?)|grupo(?:denivel)?|groupe(?:de(?:niveau|besoin|maths))?|(?:mathe|lern|leistungs)?gruppe|groep',
  account: 'e?mails?(?:address(?:es)?)?|user(?:name)?s?|logins?|correo|courriel|benutzername',
  id: '(?:sis|unique|state|local|admission|roll|leerling)?(?:user|pupil)?(?:id|number|no|nr|nummer|numero)|upn|adno|ine|nia|nie|noidescolar|identifiant|matricula|matricule',
}).map(([kind, words]) => [kind as Kind, new RegExp(`^(?:${words})$`)] as const);

const TITLE_WORDS =
  /[:#]|'s\b|’s\b|\b(?:boys|girls|class|list|roster|register|report|group|table|grade|year|room|school|teacher|total|maths?|clase|lista|curso|grupo|colegio|classe|liste|groupe|ecole|klasse|klassenliste|gruppe|schule)\b|\b(?:mrs?|ms|miss|mme|frau|herr)\.? \S/;
/** What a gradebook puts among its children. */
const SUMMARY_WORDS =
  /\b(?:points?|puntos|punkte|date|fecha|datum|average|mean|media|promedio|moyenne|durchschnitt|test|prueba)\b/;
const ADULT =
  /^(?:teacher|owner|organi[sz]er|instructor|profesora?|docente|propietario|organizador|enseignante?|proprietaire|organisateur|lehrer(?:in)?|lehrkraft|trainerin|besitzer|organisator)$/;
const GROUP_WORD = /\b(?:group|table|set|team|grupo|mesa|equipo|groupe|equipe|\w*gruppe|tisch|groep)\b/;
const REMARKS = /^(?:remark|note|comment|observacion|nota|remarque|commentaire|bemerkung|notiz)(?:e?s|en)?$/;
const TEAM =
  /^(?:the)?(?:owl|fox|lion|tiger|bear|eagle|badger|otter|rabbit|squirrel|hedgehog|dolphin|panda|circle|square|triangle|rectangle|pentagon|hexagon|diamond|star)e?s$|^(?:top|middle|bottom|high(?:er)?|low(?:er)?|core|support|extension)$/;
const PARTICLE =
  /^(?:(?:van|von|de[lnr]?|te[nr]?|het|'t|in|op|aan|zu[mr]?|d[aiou]s?|l[ae]s?|los|el|al|bin|v\/?d)(?: |$))+$/i;
/** What schools note beside a name about a child's needs or means. The short ones count only in capitals. */
const TAG =
  '(?:SEND?|EAL|ELL|ESL|EHCP?|IEP|ILP|FSM|PP|LAC|ADHD|AS[DC]|G&T|504|PA[PI]|PPS|PPRE|ULIS|AESH|NEA?E|TDAH|TEA|LRS|DaZ|[Dd]ys\\p{Ll}{4,}|[Aa]utis\\p{Ll}+|[Pp]upil [Pp]remium)';
const TAGS = `${TAG}(?:[ ,/+&]{1,3}${TAG})*`;
const BESIDE_NAME = new RegExp(
  ` ?[([]${TAGS}[)\\]]|(?: ?[,;:/*–-] ?|(\\p{Ll} \\S*[\\p{L}.]) )${TAGS}$`,
  'gu',
);
const ONLY_TAGS = new RegExp(`^${TAGS}$`, 'u');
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
    const titles = [en, es, fr, de].map((words) => topicTitle(words, name));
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
  // A whole part of a name comes before its initial, and a child's own id before a bare "Number".
  if (kind && (/ini[tc]ial|voorletters/.test(stem) || (kind === 'id' && stem === word)))
    return { kind, rank: 3 };
  return kind && { kind, rank: isPreferred || /^math|^ability/.test(word) ? 0 : LEGAL.test(word) ? 2 : 1 };
}

export function putsSurnameFirst(heading: string): boolean {
  return new RegExp(SURNAME_FIRST).test(letters(heading.slice(0, 100)));
}

/** A strange heading that still speaks of a name, and not of a grown-up's, such as "Etunimi" or "Family init.". */
export function mayHeadName(heading: string): boolean {
  const word = headingWord(heading);
  return (
    /nam[en]|naam|nom|nimi|navn|init|called/.test(word) &&
    !/parent|guardian|mother|father|contact|teacher|user|login|class|group|school|eltern|ouder|tut/.test(word)
  );
}

/** "Priya Shah, SEN" is Priya Shah. In "Priya SEN", it may be her surname. */
export function withoutTags(name: string): string {
  return name.replace(BESIDE_NAME, '$1').trim();
}

export const headsRemarks = (cell: string): boolean => REMARKS.test(letters(cell));
export const isTag = (cell: string): boolean => ONLY_TAGS.test(cell);

export const isParticle = (cell: string): boolean => PARTICLE.test(cell);

export const hasGroupWord = (text: string): boolean => GROUP_WORD.test(plain(text));

export const isGroupName = (cell: string): boolean => isColour(cell) || TEAM.test(letters(cell));

/** "Mrs Lee's maths", "Blue group" or "Total: 28". */
export const hasTitleWords = (text: string): boolean => TITLE_WORDS.test(plain(text));

export const hasSummaryWords = (text: string): boolean => SUMMARY_WORDS.test(plain(text));

export const isAdultsRole = (cell: string): boolean => ADULT.test(letters(cell));

export const isColour = (cell: string): boolean => COLOUR.test(letters(cell));
