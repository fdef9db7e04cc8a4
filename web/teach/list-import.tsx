/** A pasted list, and what it would make of the class. Nothing changes until "Use this list". */
import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import type { ListOverrides } from '../../shared/classroom/class-list/read.ts';
import { type Pupil, nameOf, present } from '../../shared/classroom/class.ts';
import { type ImportRow, imported, matched, readList } from '../../shared/classroom/import.ts';
import { LONGEST_LABEL, labelled } from '../../shared/classroom/labels.ts';
import { Scroller } from '../class-list/scroller.tsx';
import { ListTable } from '../class-list/table.tsx';
import { askToLast } from '../storage/lasting.ts';
import { Notes, Select, TextBox } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import { groupText } from './children-table.tsx';
import type { Desk } from './desk.ts';

interface Props extends Desk {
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

export function ListImport({ t, language, klass, edit, text, onText, children }: Props): VNode {
  const hintId = useId();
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
      <Select
        look="bare"
        label={t('whoIs', { name: listed.name, row: place + 1 })}
        value={chosen ?? 0}
        choices={[[0, t('newChild')], ...free.map((pupil) => [pupil.id, described(pupil)] as const)]}
        onChange={(id) => answer(place, { id })}
      />
    );
  }
  const headings = [
    t('willSee'),
    t('wholeName'),
    klass.pupils.length > 0 && t('whoHeading'),
    t('groupHeading'),
  ];

  function use(): void {
    edit(next);
    askToLast();
    onText(undefined);
  }

  return (
    <>
      <div class="teach-import">
        <div class="stack">
          <TextBox label={t('list')} rows={6} aria-describedby={hintId} value={text} onChange={onText} />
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
        <p class="quiet" id={hintId} hidden={rows.length > 0}>
          {t('listHint')}
        </p>
        {rows.length > 0 && (
          <Scroller label={t('willSee')} headings={headings} look="teach-children">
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
          </Scroller>
        )}
      </div>
      <ListTable {...{ text, language, overrides }} onOverrides={setOverrides} />
    </>
  );
}
