/** The class as a table, in which the teacher renames, regroups, adds and removes. */
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_TITLE } from '../../shared/packs/layout.ts';
import { levelTitle } from '../../words/level-title.ts';
import { type Listed, type Pupil, groupKey, present } from '../../shared/classroom/class.ts';
import { typedName } from '../../shared/classroom/import.ts';
import { LONGEST_LABEL } from '../../shared/classroom/labels.ts';
import { withChange, withNewPupil } from '../../shared/classroom/roster.ts';
import type { Language } from '../../words/languages.ts';
import { Check, Input, Notes } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import type { CardProps } from './desk.ts';

const LONGEST_NAME = 100;
/** A column with more is not one of groups. */
const MOST_GROUPS = 40;

export function groupText({ group, level }: Listed, language: Language): string {
  return level ? levelTitle(level, language) : (group ?? '');
}

/** A child of each group. */
export function groupsAmong(pupils: Pupil[]): Pupil[] {
  const firsts = new Map([...pupils].reverse().map((pupil) => [groupKey(pupil), pupil]));
  return pupils
    .filter((pupil) => groupKey(pupil) && firsts.get(groupKey(pupil)) === pupil)
    .slice(0, MOST_GROUPS);
}

/** Says so if some children have a number only because their given name is not known. */
export function Unlabelled({ desk: { t }, klass }: Omit<CardProps, 'edit'>): VNode {
  const count = present(klass).filter(({ given, ownLabel }) => !given && !ownLabel).length;
  return <Notes lines={[count && !klass.hidesNames ? t('unsureLabels', { count }) : '']} />;
}

interface CellProps {
  value: string;
  onDone: (text: string) => void;
  maxLength?: number;
  'aria-label'?: string;
}

/** An edit counts once the teacher leaves the field or presses Enter, so half a name is never a name. */
function Cell({ value, onDone, ...input }: CellProps): VNode {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      autocomplete="off"
      spellcheck={false}
      maxLength={LONGEST_NAME}
      {...input}
      value={draft ?? value}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        onDone(currentTarget.value.replace(/\s+/g, ' ').trim());
        setDraft(undefined);
      }}
    />
  );
}

export function ChildrenTable({
  desk,
  klass,
  edit,
  children,
}: CardProps & { children: ComponentChildren }): VNode {
  const { t, language } = desk;
  const [added, setAdded] = useState('');
  const [problem, setProblem] = useState<string>();
  const pupils = present(klass);
  const groups = groupsAmong(pupils).filter(({ level }) => !level);
  const change = ({ id }: Pupil, fields: Partial<Pupil>): void => edit(withChange(klass, [id], fields));
  function renameGroup(first: Pupil, text: string): void {
    const ids = pupils.filter((pupil) => groupKey(pupil) === groupKey(first)).map(({ id }) => id);
    edit(withChange(klass, ids, { group: text || undefined }));
  }

  function name(text: string, pupil?: Pupil): void {
    if (!text.trim()) return;
    const read = attempt(() => typedName(text, language, pupil));
    setProblem(read.problem);
    if (!read.value) return;
    if (pupil) return change(pupil, read.value);
    edit(withNewPupil(klass, read.value));
    setAdded('');
  }

  return (
    <div class="teach-import teach-table">
      <div class="stack">
        <label class="field">
          {t('className')}
          <Cell value={klass.name} maxLength={LONGEST_TITLE} onDone={(text) => edit({ name: text })} />
        </label>
        <form class="teach-add" onSubmit={(event) => (event.preventDefault(), name(added))}>
          <Input label={t('newChild')} value={added} onChange={setAdded} />
          <button>{t('addChild')}</button>
        </form>
        <Check
          label={t('hideNames')}
          isOn={klass.hidesNames}
          onChange={(hidesNames) => edit({ hidesNames })}
        />
        <div class="row">{children}</div>
        {groups.length > 0 && (
          <details class="teach-details">
            <summary>{t('renameGroups')}</summary>
            <div class="teach-grid" translate={false}>
              {groups.map((first) => (
                <Cell
                  key={first.id}
                  aria-label={t('groupName', { name: first.group! })}
                  value={first.group!}
                  onDone={(text) => renameGroup(first, text)}
                />
              ))}
            </div>
          </details>
        )}
        <Notes isProblem lines={[problem]} />
        <Unlabelled {...{ desk, klass }} />
      </div>
      <div class="list-scroller teach-children" translate={false}>
        <table aria-label={t('children', { count: pupils.length })}>
          <thead>
            <tr>
              <th scope="col">{t('onTablets')}</th>
              <th scope="col">{t('wholeName')}</th>
              <th scope="col">{t('ownLabel')}</th>
              <th scope="col">{t('groupHeading')}</th>
              <td>{pupils.length}</td>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">
                  <bdi class="teach-label">{pupil.label}</bdi>
                </th>
                <td>
                  <Cell
                    aria-label={t('nameFor', { name: pupil.label })}
                    value={pupil.name}
                    onDone={(text) => name(text, pupil)}
                  />
                </td>
                <td>
                  <Cell
                    aria-label={t('labelFor', { name: pupil.label })}
                    value={pupil.ownLabel ?? ''}
                    maxLength={LONGEST_LABEL}
                    onDone={(text) => change(pupil, { ownLabel: text || undefined })}
                  />
                </td>
                <td>
                  <Cell
                    aria-label={t('groupFor', { name: pupil.label })}
                    value={groupText(pupil, language)}
                    onDone={(text) => change(pupil, { group: text || undefined, level: undefined })}
                  />
                </td>
                <td>
                  <button
                    aria-label={t('remove', { name: pupil.label })}
                    onClick={() => change(pupil, { hasLeft: true })}
                  >
                    ×
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
