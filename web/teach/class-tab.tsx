/** The Class tab: the table of children, or a list on its way into it. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LARGEST_LIST_BYTES, checkListText } from '../../shared/classroom/class-list/read.ts';
import { listWords } from '../../shared/classroom/class-list/words.ts';
import { present } from '../../shared/classroom/class.ts';
import { FileButton, Notes } from '../views/fields.tsx';
import { textOf } from '../views/read-file.ts';
import { attempt } from './attempt.ts';
import { ChildrenTable } from './children-table.tsx';
import type { Desk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import type { KeptClasses } from './kept-classes.ts';
import { Leavers } from './leavers.tsx';
import { ListImport } from './list-import.tsx';

export function ClassTab({ kept, isShown, ...desk }: Desk & { kept: KeptClasses; isShown: boolean }): VNode {
  const { t, language, klass, onShow } = desk;
  /** The list that is being looked at. It is never stored, as it may hold much more than names. */
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const hasChildren = present(klass).length > 0;

  function type(text: string | undefined): void {
    setDraft(text);
    setProblem(undefined);
  }
  /** A file that is refused leaves the list as it was. */
  async function open([file]: File[]): Promise<void> {
    onShow('class');
    if (file.size > LARGEST_LIST_BYTES) return setProblem(listWords(language)('tooLarge'));
    const text = await textOf(file);
    const refusal =
      text === undefined
        ? t('unreadable', { file: file.name })
        : attempt(() => checkListText(text, language)).problem;
    if (refusal) setProblem(refusal);
    else type(text);
  }
  const opener = <FileButton onFiles={open}>{t('chooseList')}</FileButton>;

  return (
    <DropCard kind="list" onFiles={open}>
      <Notes isProblem lines={[problem]} />
      {!isShown && !draft ? null : hasChildren && draft === undefined ? (
        <ChildrenTable {...desk}>
          <button onClick={() => type('')}>{t('pasteList')}</button>
          {opener}
        </ChildrenTable>
      ) : (
        <ListImport {...desk} text={draft ?? ''} onText={type}>
          {opener}
          {hasChildren && <button onClick={() => type(undefined)}>{t('cancel')}</button>}
        </ListImport>
      )}
      {isShown && draft === undefined && <Leavers {...desk} onErased={kept.forgetPast} />}
    </DropCard>
  );
}
