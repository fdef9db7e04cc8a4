/** Which class, its list, and how the list was read. */
import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { type ClassList, LARGEST_LIST_BYTES, checkListText } from '../../shared/classroom/class-list/read.ts';
import { listWords } from '../../shared/classroom/class-list/words.ts';
import { LONGEST_TITLE } from '../../paper/layout.ts';
import type { Roster } from '../../shared/classroom/class.ts';
import { MOST_IN_CLASS } from '../../shared/classroom/limits.ts';
import { enrolled } from '../../shared/classroom/roster.ts';
import { decodeText } from '../../shared/text/decode-text.ts';
import { ListTable } from '../class-list/table.tsx';
import { FileButton, Input, Notes, Select, options } from '../views/fields.tsx';
import { type Attempt, attempt } from './attempt.ts';
import type { Desk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { type KeptClasses, storedClass } from './kept-classes.ts';
import { listIn } from './list.ts';
import { RosterChanges } from './roster-changes.tsx';
import { SectionHeading } from './sections.tsx';

/** After such a rest, a half-typed name counts as a child. */
const REST_MS = 10_000;

interface Props {
  desk: Desk;
  kept: KeptClasses;
  list: Attempt<ClassList | undefined>;
}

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

function isKeystroke({ inputType, data, isComposing }: InputEvent): boolean {
  return isComposing || data?.length === 1 || /^delete|^insertLineBreak/.test(inputType);
}

export function ClassCard({ desk, kept, list }: Props): VNode {
  const { t, language } = desk;
  const { klass, all, edit } = kept;
  const id = useId();
  const [fileProblem, setFileProblem] = useState<string>();
  const [before, setBefore] = useState<Roster>(klass);
  const lastKeystroke = useRef(0);

  /** A run of keystrokes is one edit, or "Ben" could be spelt into "Bob" letter by letter. */
  function setList(text: string, overrides: object, isTyped = false): void {
    // Chromium reports text that is put in at once line by line.
    if (text === (storedClass(klass.id) ?? klass).list && overrides === klass.overrides)
      return setFileProblem(undefined);
    const roster = isTyped && Date.now() - lastKeystroke.current < REST_MS ? before : klass;
    lastKeystroke.current = isTyped ? Date.now() : 0;
    const { value, problem } = listIn({ list: text, overrides }, language);
    const children = value?.children ?? [];
    setBefore(roster);
    setFileProblem(undefined);
    edit({
      list: text,
      overrides,
      ...(!problem && children.length <= MOST_IN_CLASS && enrolled(roster, children)),
    });
  }
  async function open([file]: File[]): Promise<void> {
    const { value, problem } = await textIn(file, desk);
    if (value === undefined) setFileProblem(problem);
    else setList(value, klass.overrides);
  }

  return (
    <DropCard kind="list" onFiles={(files) => void open(files)}>
      <SectionHeading of="class" text={t('classHeading')} />
      <div class="teach-halves">
        <div class="field">
          <label for={id}>{t('list')}</label>
          {/* A spelling checker may send what it checks to a server. */}
          <textarea
            id={id}
            rows={7}
            spellcheck={false}
            autocomplete="off"
            aria-describedby={`${id}-hint`}
            value={klass.list}
            onInput={(event) => setList(event.currentTarget.value, klass.overrides, isKeystroke(event))}
            onBlur={() => (lastKeystroke.current = 0)}
          />
        </div>
        <div class="stack">
          {all.length > 1 && (
            <Select
              label={t('whichClass')}
              value={klass.id}
              onChange={(chosen) => kept.show(all.find((other) => other.id === chosen)!)}
            >
              {options(all.map((other) => [other.id, other.name]))}
            </Select>
          )}
          <Input
            label={t('className')}
            value={klass.name}
            maxLength={LONGEST_TITLE}
            onChange={(name) => edit({ name })}
          />
          <p class="quiet" id={`${id}-hint`}>
            {t('listHint')}
          </p>
          <div class="row">
            <FileButton onFiles={(files) => void open(files)}>{t('chooseList')}</FileButton>
            {klass.list && <button onClick={kept.add}>{t('newClass')}</button>}
          </div>
        </div>
      </div>
      <Notes isProblem lines={[fileProblem ?? list.problem]} />
      <Notes lines={list.value?.notes ?? []} />
      <ListTable
        text={klass.list}
        language={language}
        overrides={klass.overrides}
        onOverrides={(overrides) => setList(klass.list, overrides)}
      />
      <RosterChanges desk={desk} klass={klass} edit={edit} before={before} />
    </DropCard>
  );
}
