/** The Task tab: the work for the class and for each group, and the link that carries it. */
import type { VNode } from 'preact';
import { WHOLE_CLASS, groupKey, present, taskFor } from '../../shared/classroom/class.ts';
import { MOST_IN_CLASS, MOST_MAZES, MOST_TOPICS } from '../../shared/classroom/limits.ts';
import { asTheClass, setAgain, withMazes, withSetting, withWork } from '../../shared/classroom/set-work.ts';
import { CHECK } from '../../shared/classroom/task.ts';
import { dateText } from '../../shared/text/dates.ts';
import { Check, Select } from '../views/fields.tsx';
import { Unlabelled, groupText, groupsAmong } from './children-table.tsx';
import type { Desk } from './desk.ts';
import { LinkBox } from './link-box.tsx';
import { WorkSelect } from './work-select.tsx';

const COUNTS = Array.from({ length: MOST_MAZES }, (_, place) => [place + 1, `${place + 1}`] as const);

/** The topics of the class, or of the group with this key and title. */
function Topics({ of: key, title, ...desk }: Desk & { of: string; title?: string }): VNode {
  const { t, klass, edit } = desk;
  const parts = klass.settings[key]?.parts ?? [];
  const set = (place: number, work: string): void =>
    edit(work ? withWork(klass, key, place, work) : asTheClass(klass, key));
  const drop = (place: number): void =>
    edit(withSetting(klass, key, { parts: parts.filter((_, other) => other !== place) }));
  const topicLabel = (place: number): string =>
    title ? (place ? t('groupTopic', { title, number: place + 1 }) : title) : t('level');
  return (
    <div class="stack">
      {(parts.length ? parts : [undefined]).map((part, place) => (
        <div key={place} class="row teach-topic">
          <WorkSelect
            {...desk}
            label={topicLabel(place)}
            usual={title && !place ? t('usual') : undefined}
            value={part?.work ?? ''}
            onChange={(work) => set(place, work)}
          />
          {part && (
            <Select
              label={title ? t('groupMazes') : t('mazeCount')}
              value={part.mazes}
              choices={COUNTS}
              onChange={(count) => edit(withMazes(klass, key, place, count))}
            />
          )}
          {parts.length > 1 && (
            <button aria-label={t('removeTopic', { number: place + 1 })} onClick={() => drop(place)}>
              ×
            </button>
          )}
        </div>
      ))}
      {parts.length > 0 && parts.length < MOST_TOPICS && (
        <div class="row">
          <button onClick={() => set(parts.length, parts.at(-1)!.work)}>
            {title ? t('addGroupTopic', { title }) : t('addTopic')}
          </button>
        </div>
      )}
    </div>
  );
}

export function TaskTab(desk: Desk): VNode {
  const { t, language, klass, edit, choose, onShow } = desk;
  const pupils = present(klass);
  const { parts, hasDoors, from } = taskFor(undefined, klass);
  const [maze] = parts.filter(({ work }) => work !== CHECK);
  const together = `#together&topic=${maze?.work ?? 'times-all'}${language === 'en' ? '' : `&lang=${language}`}`;

  function print(): void {
    choose({ days: `${parts.reduce((sum, { work, mazes }) => sum + (work === CHECK ? 0 : mazes), 0) || 1}` });
    onShow('print');
  }

  return (
    <section class="card teach-task">
      <div class="stack">
        <Topics {...desk} of={WHOLE_CLASS} />
        <div class="row teach-doors">
          <Check
            label={t('doors')}
            isOn={!!hasDoors}
            onChange={(isOn) => edit(withSetting(klass, WHOLE_CLASS, { hasDoors: isOn }))}
          />
          <p class="quiet">{t('doorsHint')}</p>
        </div>
        {groupsAmong(pupils).map((child) => (
          <Topics
            key={groupKey(child)}
            {...desk}
            of={groupKey(child)}
            title={t(child.level ? 'listedAs' : 'group', { name: groupText(child, language) })}
          />
        ))}
        <p class="quiet">
          {t('taskSince', { date: dateText(from, language) })} {t('scanAgain')}
        </p>
      </div>
      <div class="stack">
        {pupils.length > MOST_IN_CLASS ? (
          <p class="note warning" role="alert">
            {t('tooManyChildren', { most: MOST_IN_CLASS, count: pupils.length })}
          </p>
        ) : pupils.length ? (
          <LinkBox {...desk} />
        ) : (
          <p class="note">{t('needsList')}</p>
        )}
        <Unlabelled {...desk} />
        <div class="row">
          {pupils.length > 0 && <button onClick={() => edit(setAgain(klass))}>{t('setAgain')}</button>}
          <button onClick={print}>{t('printTask')}</button>
          <a class="button" href={together}>
            {t('together')}
          </a>
        </div>
      </div>
    </section>
  );
}
