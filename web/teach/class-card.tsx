/** The class list, and how it was read. */
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type ClassList, LARGEST_LIST_BYTES, checkListText } from '../../paper/class-list/read.ts';
import { levelFor } from '../../paper/pack.ts';
import { listWords } from '../../paper/class-list/words.ts';
import { levelTitle } from '../../paper/words.ts';
import { decodeText } from '../../shared/text/decode-text.ts';
import { type Attempt, attempt } from './attempt.ts';
import type { Choices } from './choices.ts';
import type { Desk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { FileButton, Notes } from './fields.tsx';

interface Props {
  desk: Desk;
  text: string;
  onText: (text: string) => void;
  list: Attempt<ClassList | undefined>;
  choices: Choices;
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

export function ClassCard({ desk, text, onText, list, choices }: Props): VNode {
  const { t, language } = desk;
  const id = useId();
  const [fileProblem, setFileProblem] = useState<string>();
  const take = ({ value, problem }: Attempt<string>): void => {
    setFileProblem(problem);
    if (value !== undefined) onText(value);
  };
  const open = ([file]: File[]): void => void textIn(file, desk).then(take);
  const { children = [], notes = [] } = list.value ?? {};

  return (
    <DropCard kind="list" onFiles={open}>
      <h2>{t('classHeading')}</h2>
      <p class="quiet" id={`${id}-hint`}>
        {t('listHint')}
      </p>
      <div class="field">
        <label for={id}>{t('list')}</label>
        {/* A spelling checker may send what it checks to a server. */}
        <textarea
          id={id}
          rows={8}
          spellcheck={false}
          autocomplete="off"
          aria-describedby={`${id}-hint`}
          value={text}
          onInput={(event) => take({ value: event.currentTarget.value })}
        />
      </div>
      <div class="row">
        <FileButton onFiles={open}>{t('chooseList')}</FileButton>
        <span class="quiet">{t('private')}</span>
      </div>
      <Notes isProblem lines={[fileProblem ?? list.problem]} />
      <Notes lines={notes} />
      {children.length > 0 && (
        <details class="teach-details" translate={false}>
          <summary>{t('children', { count: children.length })}</summary>
          <table>
            <thead>
              <tr>
                <th>{t('name')}</th>
                <th>{t('maze')}</th>
              </tr>
            </thead>
            <tbody>
              {children.map((child, place) => (
                <tr key={place}>
                  <td>{child.name || t('noName')}</td>
                  <td>{levelTitle(levelFor(child, choices.groups) ?? choices.level, language)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </DropCard>
  );
}
