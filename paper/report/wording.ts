/** The report in words, the same on the page, on paper and in a terminal. */
import {
  type Report,
  type Row,
  factsMarked,
  tallyOf,
  totalOf,
  troubleOf,
  whoHas,
} from '../../shared/classroom/report.ts';
import { CHECK } from '../../shared/classroom/task.ts';
import { formatTime } from '../../shared/engine/time-text.ts';
import { CHECK_QUESTIONS } from '../../shared/journal/check.ts';
import { KindName } from '../../shared/journal/kind.ts';
import type { KindRecord } from '../../shared/journal/standing.ts';
import type { Tally } from '../../shared/saves/backups/player-progress.ts';
import { dateText } from '../../shared/text/dates.ts';
import { printable } from '../../shared/text/quote.ts';
import { type Effort, percentRight } from '../../shared/tutor/judge-game.ts';
import { report as de } from '../../words/de/report.ts';
import { report as en } from '../../words/en/report.ts';
import { report as es } from '../../words/es/report.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { report as fr } from '../../words/fr/report.ts';
import { type Language, schoolSigns } from '../../words/languages.ts';
import { levelTitle } from '../../words/level-title.ts';

const WEEKS_SHOWN = 8;
const TROUBLES_SHOWN = 6;
const OPERATION_WORDS = { '+': 'plus', '-': 'minus', x: 'times', '/': 'divide' } as const;

export type Line = [heading: string, text: string];

export function reportWords(language: Language): Translate<typeof en> {
  return translator({ en, es, fr, de }, language);
}

export function joined(parts: unknown[], separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

export class Wording {
  readonly t: Translate<typeof en>;

  constructor(
    readonly report: Report,
    readonly language: Language,
    readonly region?: string,
  ) {
    this.t = reportWords(language);
  }

  heading(): string {
    return this.t(this.report.isClass ? 'results' : 'heading');
  }

  /** A fact or a sum, in the signs of print. A German times sign would be lost between two digits. */
  sum(key: string): string {
    return schoolSigns(key, this.language, this.region).replace(/(\d)·/, '$1 · ');
  }

  sums(keys: string[], most = Infinity): string {
    return joined(keys.slice(0, most).map((key) => this.sum(key))) + (keys.length > most ? '…' : '');
  }

  /** An operation or a sum in words, such as "times 7". */
  spoken(key: string): string {
    return key.replace(/^[-+x/]/, (sign) => `${this.t(OPERATION_WORDS[sign as '+'])} `).trim();
  }

  date(day: number, hasYear: boolean): string {
    return dateText(day, this.language, hasYear, this.region ?? '');
  }

  topic(name: string): string {
    return name === CHECK ? this.t('check') : levelTitle(printable(name), this.language);
  }

  work({ task }: Row): string {
    return joined(task?.parts.map(({ work }) => this.topic(work)) ?? []);
  }

  /** How many are done, who needs help, and who has not begun. */
  summary(): string[] {
    const { rows, isClass } = this.report;
    const done = rows.filter(({ howFar }) => howFar?.isDone);
    const needy = rows.filter(({ needsHelp }) => needsHelp);
    const absent = rows.filter(({ howFar, effort }) => howFar && !effort.tried);
    return [
      isClass ? this.t('doneCount', { count: done.length, total: rows.length }) : '',
      needy.length ? this.t('needHelp', { names: this.names(needy) }) : '',
      absent.length % rows.length ? this.t('notDone', { names: this.names(absent) }) : '',
    ].filter(Boolean);
  }

  teachAgain(): Line[] {
    return this.report.teachAgain.map((fact) => {
      const [tricky, shaky] = ['tricky', 'shaky'].map((mark) => whoHas(this.report.rows, fact, mark));
      const names = this.names(tricky.length ? tricky : shaky);
      return [this.sum(fact), this.t(tricky.length ? 'trickyFor' : 'slipsBy', { names })];
    });
  }

  trouble(row: Row): string {
    const named = this.sums(troubleOf(row), TROUBLES_SHOWN) || (row.needsHelp && this.t('needsHelp'));
    const slow = this.sums(row.slowFacts, TROUBLES_SHOWN);
    return joined([named, slow && `${this.t('slow')}: ${slow}`], '. ');
  }

  /** What a count of mazes and a share would hide. */
  remarks({ effort: { helped, guessed }, isGuessing, check }: Row): string[] {
    const { t } = this;
    const inMazes = (count: number): string => (count ? ` (${t('mazesOnly', { count })})` : '');
    return [
      helped ? t('helped') + inMazes(helped) : '',
      guessed || isGuessing ? t('guessing') + inMazes(guessed) : '',
      check === undefined ? '' : `${t('check')}: ${t('partDone', { count: check, total: CHECK_QUESTIONS })}`,
    ].filter(Boolean);
  }

  /** How far the child is with the task, or with no task how all their games went. */
  status(row: Row): string {
    const { t } = this;
    const { howFar, effort } = row;
    const far = !howFar
      ? effort.counted && t('mazesOnly', { count: effort.counted })
      : howFar.isDone
        ? t('done')
        : effort.tried
          ? t('partDone', { count: howFar.done, total: howFar.total })
          : t('notStarted');
    const tries = effort.givenUp && !howFar?.isDone && t('tried', { count: effort.tried });
    const share = this.shareOf([effort]);
    const head = tries ? [far, joined([tries, share])] : [joined([far, share])];
    return joined([...head, ...this.remarks(row)], '. ');
  }

  effort(efforts: Effort[]): string {
    const total = (field: keyof Effort): number => totalOf(efforts, (effort) => effort[field]);
    const [count, givenUp] = [total('tried') - total('givenUp'), total('givenUp')];
    return joined([
      count && this.t('mazesOnly', { count }),
      total('helped') && this.t('withHelp', { count: total('helped') }),
      givenUp && this.t('givenUp', { count: givenUp }),
      this.shareOf(efforts),
    ]);
  }

  /** The weeks before this one, and what handhelds knew, which has no dates. */
  earlier({ weeks, undated }: Row): string {
    const effort = undated && joined([this.t('mazesOnly', { count: undated.games }), this.share([undated])]);
    return joined([this.effort(weeks.slice(1)), effort && this.t('onHandheld', { effort })], '. ');
  }

  /** The latest weeks of one child, or of everyone. */
  weeks(row?: Row): Line[] {
    const { t, report } = this;
    const lines = report.weeks.slice(0, WEEKS_SHOWN).map((monday, place): Line => {
      const played = (row ? [row] : report.rows)
        .map(({ weeks }) => weeks[place])
        .filter(({ tried }) => tried);
      return [
        place ? `${t('weekOf')} ${this.date(monday, false)}` : t('thisWeek'),
        joined([!row && played.length && t('children', { count: played.length }), this.effort(played)]),
      ];
    });
    return lines.filter(([, text]) => text);
  }

  /** A child's stars, best times, sums and facts, each under its heading. Empty lists are left out. */
  details(row: Row): Line[] {
    const { t } = this;
    const stars = Object.entries(row.stars).map(([name, count]) => `${this.topic(name)} (${count})`);
    const times = row.records.flatMap((record) => (record.best.length ? this.bestTime(record) : []));
    const slow = row.slowFacts.map((fact) => `${this.sum(fact)} (${Math.round(row.facts[fact].seconds!)} s)`);
    const lines: Line[] = [
      [t(row.task ? 'taskColumn' : 'inAll'), joined([this.work(row), this.status(row)], ': ')],
      [t('stars'), joined(stars)],
      [t('best'), joined(times)],
      [t('trickySums'), this.sums(row.tricky)],
      [t('trickyFacts'), this.sums(row.trickyFacts)],
      [t('shakyFacts'), this.sums(factsMarked(row, 'shaky'))],
      [t('slowFacts'), joined(slow)],
      [t('secureFacts'), joined([factsMarked(row, 'secure').length])],
      [t('quickFacts'), joined([factsMarked(row, 'quick').length])],
      [t('struggles'), joined([row.struggles])],
    ];
    return lines.filter(([, text]) => text);
  }

  /** The few steps that came before the solution was shown are no share to speak of. */
  private shareOf(efforts: Effort[]): string {
    return efforts.some(({ counted, givenUp }) => counted + givenUp) ? this.share(efforts) : '';
  }

  private share(tallies: Tally[]): string {
    const percent = percentRight(tallyOf(tallies));
    return percent === undefined ? '' : this.t('percentRight', { percent });
  }

  private names(rows: Row[]): string {
    const names = rows.map(({ label }) => label).sort((a, b) => a.localeCompare(b, this.language));
    return names.join(names.some((name) => name.includes(',')) ? '; ' : ', ');
  }

  private bestTime({ kind, twist, best }: KindRecord): string {
    const { t } = this;
    const { name = '', sums = '', isOneWay, print, size } = kind;
    const special = {
      [KindName.Own]: t('ownMaze'),
      [KindName.Random]: t('random'),
      [KindName.Tricky]: t('trickySums'),
    };
    const title = Object.hasOwn(special, name) ? special[name] : this.topic(name);
    const time = `(${formatTime(best[0])})`;
    return joined(
      [title, this.sum(sums), isOneWay && t('oneWay'), print, size, twist && t(twist), time],
      ' ',
    );
  }
}
