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
import { Scroller } from '../class-list/scroller.tsx';
import { Check, Fold, Input, Notes } from '../views/fields.tsx';
import { attempt } from './attempt.ts';
import type { Desk } from './desk.ts';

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
export function Unlabelled({ t, klass }: Desk): VNode {
  const count = present(klass).filter(({ given, ownLabel }) => !given && !ownLabel).length;
  return <Notes lines={[count && !klass.hidesNames ? t('unsureLabels', { count }) : '']} />;
}

export function HideNames({ t, klass, edit }: Desk): VNode {
  return (
    <Check label={t('hideNames')} isOn={klass.hidesNames} onChange={(hidesNames) => edit({ hidesNames })} />
  );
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

export function ChildrenTable({ children, ...desk }: Desk & { children: ComponentChildren }): VNode {
  const { t, language, klass, edit } = desk;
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

  function rowOf(pupil: Pupil): VNode {
    const { id, label, ownLabel = '' } = pupil;
    const gaps = { name: label };
    const setLabel = (text: string): void => change(pupil, { ownLabel: text || undefined });
    const setGroup = (text: string): void => change(pupil, { group: text || undefined, level: undefined });
    const cells = [
      <Cell aria-label={t('nameFor', gaps)} value={pupil.name} onDone={(text) => name(text, pupil)} />,
      <Cell aria-label={t('labelFor', gaps)} value={ownLabel} maxLength={LONGEST_LABEL} onDone={setLabel} />,
      <Cell aria-label={t('groupFor', gaps)} value={groupText(pupil, language)} onDone={setGroup} />,
      <button aria-label={t('remove', gaps)} onClick={() => change(pupil, { hasLeft: true })}>
        ×
      </button>,
    ];
    return (
      <tr key={id}>
        <th scope="row">
          <bdi class="teach-label">{label}</bdi>
        </th>
        {cells.map((cell) => (
          <td>{cell}</td>
        ))}
      </tr>
    );
  }

  const count = t('children', { count: pupils.length });
  const headings = [t('onTablets'), t('wholeName'), t('ownLabel'), t('groupHeading'), count];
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
        <HideNames {...desk} />
        <div class="row">{children}</div>
        {groups.length > 0 && (
          <Fold summary={t('renameGroups')}>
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
          </Fold>
        )}
        <Notes isProblem lines={[problem]} />
        <Unlabelled {...desk} />
      </div>
      <Scroller label={count} headings={headings} look="teach-children">
        {pupils.map(rowOf)}
      </Scroller>
    </div>
  );
}
