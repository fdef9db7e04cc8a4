/** Checks a maze file as it is typed, pasted, chosen or dropped. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { checkMaze } from '../maze-check.ts';
import type { PanelProps } from '../panel.ts';
import { FileButton, Input, TextBox } from '../views/fields.tsx';
import { textOf } from '../views/read-file.ts';
import { useDraft } from './draft.ts';
import './own.css';
import { Verdict } from './verdict.tsx';
import { ownWords, remarkIn } from './words.ts';

const EXAMPLE = 'rules: +2 +3 -2 -3\n 4  6 11 15\n10  9 13  2\n 1 12 14 19\n20  5 17 [15]\n';
/** The same as the commands take. */
const LARGEST_FILE_BYTES = 2 ** 20;

export default function OwnMaze({ session, language }: PanelProps): VNode {
  const t = ownWords(language);
  const [{ text, rules }, setDraft] = useDraft();
  const [refusal, setRefusal] = useState<string>();
  const { problem, file } = useMemo(
    () => (text.trim() ? checkMaze(text, rules.trim() || undefined) : {}),
    [text, rules],
  );

  const change: typeof setDraft = (changed) => {
    setDraft(changed);
    setRefusal(undefined);
  };
  const read = async (chosen: File | undefined): Promise<void> => {
    if (!chosen) return;
    const isTooLarge = chosen.size > LARGEST_FILE_BYTES;
    const content = isTooLarge ? undefined : await textOf(chosen);
    // A picture or a workbook must not take the place of what was typed.
    if (content !== undefined && !content.includes('\0')) change({ text: content });
    else setRefusal(t(isTooLarge ? 'tooLarge' : 'unreadable', { file: chosen.name }));
  };
  useLayoutEffect(() => void read(session.takeDropped()));

  return (
    <section class="card halves own-maze">
      <div class="stack">
        <p>{t('how')}</p>
        <TextBox
          label={t('text')}
          rows={10}
          wrap="off"
          maxLength={LARGEST_FILE_BYTES}
          value={text}
          onChange={(typed) => change({ text: typed })}
        />
        <Input
          label={t('rules')}
          placeholder="+1 +2 -1 -2"
          value={rules}
          onChange={(typed) => change({ rules: typed })}
        />
        <div class="row">
          <FileButton onFiles={([chosen]) => void read(chosen)}>{t('chooseFile')}</FileButton>
          {!text && (
            <button onClick={() => change({ text: EXAMPLE.replace('rules', t('rulesLabel')) })}>
              {t('example')}
            </button>
          )}
        </div>
      </div>
      <div class="stack" role="status">
        {refusal && <p class="note warning">{refusal}</p>}
        {problem && (
          <p class="note warning">
            {t('notAMaze')} {remarkIn(language, problem)}
          </p>
        )}
        {file && <Verdict file={file} language={language} onPlay={(part) => void session.go(part)} />}
      </div>
    </section>
  );
}
