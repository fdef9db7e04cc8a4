import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backed } from '../../shared/journal/backup-format.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { presentIn } from '../../shared/journal/match.ts';
import { logOfJournal } from '../../shared/tutor/to-log.ts';
import { PLAYERS } from '../../shared/saves/keys.ts';
import { Confirm } from '../views/confirm.tsx';
import { Check } from '../views/fields.tsx';
import type { Voice } from './voice.ts';

interface Props {
  question: string;
  backed: Backed;
  voice: Voice;
  /** Gets the log for the handheld, or nothing for a no. */
  onAnswer: (log?: Bytes) => void;
}

/** Asks before a handheld's records are replaced. Of several children of the page, it asks which. */
export function ReplaceQuestion({ question, backed, voice: { t, language }, onAnswer }: Props): VNode {
  const isLog = typeof backed === 'string';
  const children = isLog ? [] : presentIn(backed).sort((a, b) => a.name.localeCompare(b.name, language));
  const [ticked, setTicked] = useState(children.length > PLAYERS ? [] : children.map(({ id }) => id));
  const chosen = children.filter(({ id }) => ticked.includes(id));
  const toggle = (id: string): void =>
    setTicked((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  const hasChoice = children.length > 1;
  return (
    <Confirm
      question={question}
      note={hasChoice ? t('whichChildren', { most: PLAYERS }) : undefined}
      answers={[t('replace'), t('cancel')]}
      isIncomplete={hasChoice && !chosen.length}
      onYes={() => onAnswer(isLog ? backed : logOfJournal(backed, Date.now(), chosen))}
      onClose={() => onAnswer()}
    >
      {hasChoice &&
        children.map(({ id, name }, place) => (
          <Check
            key={id}
            label={name || `${place + 1}`}
            isOn={ticked.includes(id)}
            disabled={!ticked.includes(id) && chosen.length === PLAYERS}
            onChange={() => toggle(id)}
          />
        ))}
    </Confirm>
  );
}
