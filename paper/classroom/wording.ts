/** A class's report in words, the same on the page and on paper. */
import { type Class, type Pupil, nameOf } from '../../shared/classroom/class.ts';
import { type Effort, type Report, type Row, percentRight } from '../../shared/classroom/report.ts';
import { CROSSING } from '../../shared/journal/facts.ts';
import type { teach } from '../../words/en/teach.ts';
import type { Translate } from '../../words/fill.ts';
import type { Language } from '../../words/languages.ts';
import { levelTitle, schoolSigns } from '../words.ts';

const DAY_MS = 86_400_000;
const WEEKS_SHOWN = 8;
const TROUBLES_SHOWN = 6;

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function dateText(day: number, language: Language, hasYear = true): string {
  const format = { day: 'numeric', month: hasYear ? 'long' : 'short', timeZone: 'UTC' } as const;
  return new Date(day * DAY_MS).toLocaleDateString(language, {
    ...format,
    year: hasYear ? 'numeric' : undefined,
  });
}

export class Wording {
  constructor(
    readonly klass: Class,
    readonly report: Report,
    readonly t: Translate<typeof teach>,
    readonly language: Language,
    readonly name: (pupil: Pupil) => string = nameOf,
  ) {}

  summary(): string {
    const { rows, mazes } = this.report;
    const late = rows.filter(({ done }) => done < mazes).map(({ pupil }) => pupil);
    const done = this.t('doneCount', { count: rows.length - late.length, total: rows.length });
    return late.length && late.length < rows.length
      ? `${done} ${this.t('notDone', { names: this.names(late) })}`
      : done;
  }

  teachAgain(): [fact: string, who: string][] {
    return this.report.teachAgain.map((fact) => {
      const { tricky, shaky } = this.report.facts[fact];
      const names = this.names(tricky.length ? tricky : shaky);
      return [this.sum(fact), this.t(tricky.length ? 'trickyFor' : 'slipsBy', { names })];
    });
  }

  headings(): string[] {
    return (['name', 'trouble', 'taskColumn', 'thisWeek', 'earlier'] as const).map((key) => this.t(key));
  }

  cells({ pupil, trouble, done, weeks: [week, ...earlier], backups }: Row): string[] {
    const { t, report } = this;
    const troubles = trouble.slice(0, TROUBLES_SHOWN).map((key) => this.sum(key));
    const part = done ? t('partDone', { count: done, total: report.mazes }) : t('notStarted');
    const before = [
      this.effort(earlier),
      backups && t('onHandheld', { effort: this.effort([backups]) || '–' }),
    ];
    return [
      this.klass.hidesNames ? `${this.name(pupil)} (${pupil.number})` : this.name(pupil),
      troubles.join(', ') + (trouble.length > TROUBLES_SHOWN ? '…' : ''),
      done >= report.mazes ? t('done') : part,
      this.effort([week]),
      before.filter(Boolean).join('. '),
    ];
  }

  /** Headings, then the latest weeks of one child or of the class. */
  weeks(row?: Row): string[][] {
    const { t } = this;
    const lines = (row ?? this.report).weeks.slice(0, WEEKS_SHOWN).map((week, place) => {
      const percent = percentRight(week);
      const when = place ? dateText(week.start, this.language, false) : t('thisWeek');
      return [
        when,
        `${week.children}`,
        `${week.mazes}`,
        percent === undefined ? '' : t('percent', { percent }),
      ];
    });
    const all = [[t('weekOf'), t('childrenColumn'), t('mazesColumn'), t('rightColumn')], ...lines];
    return row ? all.map(([when, , ...rest]) => [when, ...rest]) : all;
  }

  work({ task }: Row): string {
    return levelTitle(task.work, this.language);
  }

  /** A fact or a factor, in the signs of print. */
  sum(key: string): string {
    // A German times sign is lost between two digits.
    const sum = schoolSigns(key.replace(CROSSING, ''), this.language).replace('·', ' · ').trim();
    return key.endsWith(CROSSING) ? this.t('acrossTen', { sum }) : sum;
  }

  private names(pupils: Pupil[]): string {
    const names = pupils.map(this.name).sort((a, b) => a.localeCompare(b, this.language));
    return names.join(names.some((name) => name.includes(',')) ? '; ' : ', ');
  }

  private effort(weeks: Effort[]): string {
    const total = (field: keyof Effort): number => weeks.reduce((sum, week) => sum + week[field], 0);
    const [count, percent] = [total('mazes'), percentRight({ right: total('right'), wrong: total('wrong') })];
    if (percent !== undefined) return this.t('mazesRight', { count, percent });
    return count ? this.t('mazesOnly', { count }) : '';
  }
}
