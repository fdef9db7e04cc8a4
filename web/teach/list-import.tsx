/** A pasted list, and what it would make of the class. Nothing changes until "Use this list". */
import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { ListOverrides } from '../../shared/classroom/class-list/read.ts';
import { type Pupil, nameOf, present } from '../../shared/classroom/class.ts';
import { type ImportRow, imported, matched, readList } from '../../shared/classroom/import.ts';
import { LONGEST_LABEL, labelled } from '../../shared/classroom/labels.ts';
import { ListTable } from '../class-list/table.tsx';
import { Notes, options } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import { groupText } from './children-table.tsx';
import type { CardProps } from './desk.ts';

interface Props extends CardProps {
  text: string;
  /** With nothing, once the list has been used. */
  onText: (text: string | undefined) => void;
  /** More buttons. */
  children: ComponentChildren;
}

/** What the teacher has said of a row. */
interface Answer {
  id?: number;
  ownLabel?: string;
}

/** An answer stays with its row while other rows are typed, and is dropped if that row or a namesake's changes. */
function keysOf(rows: ImportRow[]): string[] {
  const texts = rows.map(({ listed }) => JSON.stringify(listed));
  return texts.map((text, place) => {
    const same = [...texts.keys()].filter((other) => texts[other] === text);
    return `${same.indexOf(place)}/${same.length} ${text}`;
  });
}

export function ListImport({ desk, klass, edit, text, onText, children }: Props): VNode {
  const { t, language } = desk;
  const id = useId();
  const [overrides, setOverrides] = useState<ListOverrides>({});
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const list = useMemo(
    () => attempt(() => (text.trim() ? readList(text, language, overrides) : undefined)),
    [text, language, overrides],
  );
  const found = useMemo(() => matched(klass, list.value?.children ?? []), [klass, list]);
  const keys = useMemo(() => keysOf(found), [found]);
  const rows = found.map((row, place): ImportRow => {
    const { id: chosen, ownLabel } = answers[keys[place]] ?? {};
    const listed = { ...row.listed, ownLabel: ownLabel?.trim() || undefined };
    return { ...row, listed, id: row.id ?? row.maybe.find((pupil) => pupil.id === chosen)?.id };
  });
  const next = useMemo(() => imported(klass, rows), [found, answers]);
  const seen = useMemo(() => labelled(next), [next]);
  const lacking = present(klass).filter((pupil) => !rows.some((row) => row.id === pupil.id));
  const isUnsure = (place: number): boolean => !klass.hidesNames && !seen[place].given;
  const unsure = rows.filter((_, place) => isUnsure(place) && !seen[place].ownLabel).length;
  const questions = rows.filter(({ maybe }) => maybe.length).length;
  const isAsked = (place: number): boolean => found[place].maybe.length > 0 || isUnsure(place);
  // Questions come first, or the teacher would have to look through the whole class for them.
  const shownRows = [...rows.entries()].sort(([a], [b]) => +isAsked(b) - +isAsked(a));

  const answer = (place: number, change: Answer): void =>
    setAnswers({ ...answers, [keys[place]]: { ...answers[keys[place]], ...change } });
  const described = (pupil: Pupil): string =>
    t(pupil.hasLeft ? 'sameAsLeaver' : 'sameAs', {
      name: [nameOf(pupil), groupText(pupil, language)].filter(Boolean).join(', '),
    });
  function who({ listed, id: chosen, maybe }: ImportRow, place: number): VNode | string {
    if (!maybe.length) return t(chosen ? 'knownChild' : 'newChild');
    const free = maybe.filter((pupil) => pupil.id === chosen || !rows.some((row) => row.id === pupil.id));
    return (
      <select
        aria-label={t('whoIs', { name: listed.name, row: place + 1 })}
        value={chosen ?? ''}
        onChange={({ currentTarget }) => answer(place, { id: +currentTarget.value })}
      >
        <option value="">{t('newChild')}</option>
        {options(free.map((pupil) => [`${pupil.id}`, described(pupil)]))}
      </select>
    );
  }
  function use(): void {
    edit(next);
    void navigator.storage?.persist().catch(() => false);
    onText(undefined);
  }

  return (
    <>
      <div class="teach-import">
        <div class="stack">
          <div class="field">
            <label for={id}>{t('list')}</label>
            {/* A spelling checker may send what it checks to a server. */}
            <textarea
              id={id}
              rows={6}
              spellcheck={false}
              autocomplete="off"
              aria-describedby={`${id}-hint`}
              value={text}
              onInput={(event) => onText(event.currentTarget.value)}
            />
          </div>
          <div class="row">
            <button class="primary" disabled={!rows.length} onClick={use}>
              {t('useList')}
            </button>
            {children}
          </div>
          <Notes isProblem lines={[list.problem]} />
          <Notes
            lines={[
              questions ? t('questions', { count: questions }) : '',
              unsure ? t('unsureNames', { count: unsure }) : '',
              rows.length && lacking.length ? t('lacking', { names: lacking.map(nameOf).join(', ') }) : '',
              ...(list.value?.notes ?? []),
            ]}
          />
        </div>
        <p class="quiet" id={`${id}-hint`} hidden={rows.length > 0}>
          {t('listHint')}
        </p>
        {rows.length > 0 && (
          <div class="list-scroller teach-children" translate={false} tabIndex={0}>
            <table aria-label={t('willSee')}>
              <thead>
                <tr>
                  <th scope="col">{t('willSee')}</th>
                  <th scope="col">{t('wholeName')}</th>
                  {klass.pupils.length > 0 && <th scope="col">{t('whoHeading')}</th>}
                  <th scope="col">{t('groupHeading')}</th>
                </tr>
              </thead>
              <tbody>
                {shownRows.map(([place, row]) => (
                  <tr key={keys[place]} class={isAsked(place) ? 'list-doubt' : undefined}>
                    <th scope="row">
                      <bdi class="teach-label">{seen[place].label}</bdi>
                      {isUnsure(place) && (
                        <input
                          aria-label={t('labelFor', { name: nameOf(seen[place]) })}
                          placeholder={t('givenName')}
                          maxLength={LONGEST_LABEL}
                          spellcheck={false}
                          value={answers[keys[place]]?.ownLabel ?? ''}
                          onInput={({ currentTarget }) => answer(place, { ownLabel: currentTarget.value })}
                        />
                      )}
                    </th>
                    <td>{row.listed.name}</td>
                    {klass.pupils.length > 0 && <td>{who(row, place)}</td>}
                    <td>{groupText(seen[place], language)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </div>
      <ListTable {...{ text, language, overrides }} onOverrides={setOverrides} />
    </>
  );
}
