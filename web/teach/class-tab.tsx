/** The Class tab: the table of children, or a list on its way into it. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LARGEST_LIST_BYTES, checkListText } from '../../shared/classroom/class-list/read.ts';
import { listWords } from '../../shared/classroom/class-list/words.ts';
import { present } from '../../shared/classroom/class.ts';
import { decodeText } from '../../shared/text/decode-text.ts';
import { FileButton, Notes } from '../views/fields.tsx';
import { type Attempt, attempt } from './attempt.ts';
import { ChildrenTable } from './children-table.tsx';
import type { Desk, TabProps } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import type { KeptClasses } from './kept-classes.ts';
import { Leavers } from './leavers.tsx';
import { ListImport } from './list-import.tsx';

/** A file that is refused leaves the list as it was. */
async function textIn(file: File, { t, language }: Desk): Promise<Attempt<string>> {
  if (file.size > LARGEST_LIST_BYTES) return { problem: listWords(language)('tooLarge') };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { problem: t('unreadable', { file: file.name }) };
  const text = decodeText(new Uint8Array(bytes));
  return attempt(() => {
    checkListText(text, language);
    return text;
  });
}

export function ClassTab(props: TabProps & { kept: KeptClasses; isShown: boolean }): VNode {
  const { desk, klass, edit, kept, isShown, onShow } = props;
  const { t } = desk;
  /** The list that is being looked at. It is never stored, as it may hold much more than names. */
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const hasChildren = present(klass).length > 0;

  function type(text: string | undefined): void {
    setDraft(text);
    setProblem(undefined);
  }
  async function open([file]: File[]): Promise<void> {
    onShow('class');
    const read = await textIn(file, desk);
    if (read.value === undefined) setProblem(read.problem);
    else type(read.value);
  }
  const opener = <FileButton onFiles={(files) => void open(files)}>{t('chooseList')}</FileButton>;

  return (
    <DropCard kind="list" onFiles={(files) => void open(files)}>
      <Notes isProblem lines={[problem]} />
      {!isShown && !draft ? null : hasChildren && draft === undefined ? (
        <ChildrenTable {...{ desk, klass, edit }}>
          <button onClick={() => type('')}>{t('pasteList')}</button>
          {opener}
        </ChildrenTable>
      ) : (
        <ListImport {...{ desk, klass, edit }} text={draft ?? ''} onText={type}>
          {opener}
          {hasChildren && <button onClick={() => type(undefined)}>{t('cancel')}</button>}
        </ListImport>
      )}
      {isShown && draft === undefined && <Leavers {...{ desk, klass, edit }} onErased={kept.forgetPast} />}
    </DropCard>
  );
}
