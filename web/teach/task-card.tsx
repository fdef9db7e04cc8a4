/** The work for the class and for each group, and the link that carries it. */
import type { VNode } from 'preact';
import { dateText } from '../../paper/classroom/wording.ts';
import { levelTitle } from '../../paper/words.ts';
import { type Listed, groupKey, present, setAgain, taskFor } from '../../shared/classroom/class.ts';
import { MOST_IN_CLASS, MOST_MAZES } from '../../shared/classroom/limits.ts';
import { Check, Select, options } from '../views/fields.tsx';
import type { Choices } from './choices.ts';
import type { CardProps } from './desk.ts';
import { today } from './kept-classes.ts';
import { LinkBox } from './link-box.tsx';
import { SectionHeading, goTo } from './sections.tsx';
import { WorkSelect } from './work-select.tsx';

/** A column with more is not one of groups. */
const MOST_GROUPS = 40;
const COUNTS = Array.from({ length: MOST_MAZES }, (_, place) => `${place + 1}`);

interface Props extends CardProps {
  listed: Listed[];
  site: string | undefined;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
}

export function TaskCard(props: Props): VNode {
  const { desk, klass, edit, listed, choose } = props;
  const { t, language } = desk;
  const pupils = present(klass);
  const groups = listed.filter(
    (child, place) =>
      groupKey(child) && listed.findIndex((other) => groupKey(other) === groupKey(child)) === place,
  );
  const since = Math.max(...pupils.map((pupil) => taskFor(pupil, klass).from));

  function setGroup(key: string, work: string): void {
    const others = Object.entries(klass.groupWork).filter(([other]) => other !== key);
    edit({ groupWork: Object.fromEntries(work ? [...others, [key, work]] : others) });
  }
  function print(): void {
    choose({ days: `${klass.mazes}` });
    goTo('print');
  }

  return (
    <section class="card">
      <SectionHeading of="task" text={t('taskHeading')} />
      <div class="teach-halves">
        <div class="stack">
          <div class="teach-grid teach-works">
            <WorkSelect
              desk={desk}
              label={t('level')}
              value={klass.work}
              onChange={(work) => edit({ work })}
            />
            {groups.slice(0, MOST_GROUPS).map((child) => (
              <WorkSelect
                key={groupKey(child)}
                desk={desk}
                label={
                  child.level
                    ? t('listedAs', { name: levelTitle(child.level, language) })
                    : t('group', { name: child.group! })
                }
                usual={child.level ? undefined : t('usual')}
                value={klass.groupWork[groupKey(child)!] ?? child.level ?? ''}
                onChange={(work) => setGroup(groupKey(child)!, work)}
              />
            ))}
            <Select
              label={t('mazeCount')}
              value={`${klass.mazes}`}
              onChange={(count) => edit({ mazes: +count })}
            >
              {options(COUNTS.map((count) => [count, count]))}
            </Select>
          </div>
          {pupils.length > 0 && (
            <>
              <Check
                label={t('hideNames')}
                isOn={klass.hidesNames}
                onChange={(hidesNames) => edit({ hidesNames })}
              />
              <p class="quiet">
                {t('taskSince', { date: dateText(since, language) })} {t('scanAgain')}
              </p>
              <div class="row">
                <button onClick={() => edit(setAgain(klass, today()))}>{t('setAgain')}</button>
                <button onClick={print}>{t('printTask')}</button>
              </div>
            </>
          )}
        </div>
        {listed.length > MOST_IN_CLASS ? (
          <p class="note warning" role="alert">
            {t('tooManyChildren', { most: MOST_IN_CLASS, count: listed.length })}
          </p>
        ) : pupils.length ? (
          <LinkBox {...props} />
        ) : (
          <p class="note">{t('needsList')}</p>
        )}
      </div>
    </section>
  );
}
