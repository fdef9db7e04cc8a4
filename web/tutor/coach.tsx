/** What helps during play. It comes once the maze is up, while the player looks at it. */
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Session } from '../session.ts';
import { unlockSpeech } from '../sound.ts';
import { Icon } from '../views/icon.tsx';
import './coach.css';
import { hush, isSpoken, speak, useHasVoice } from './speech.ts';
import { useTutorWords } from './words.ts';

export { Dots } from '../maze/dots.tsx';
export { Scenery } from '../maze/looks/scenery.tsx';
export { LessonHand } from './lesson-hand.tsx';
export { SlipPicture } from './slip-picture.tsx';

interface VoiceProps {
  session: Session;
  text: string;
  /** The same text is said again when this changes. */
  turn: string;
}

/** Reads the mascot's words aloud, and lies over the mascot as the switch for that. */
export function Voice({ session, text, turn }: VoiceProps): VNode | null {
  const t = useTutorWords();
  const hasVoice = useHasVoice(session.language);
  const isOn = hasVoice && isSpoken(session);
  useEffect(() => {
    if (isOn) speak(text, session.language);
    return isOn ? hush : undefined;
  }, [isOn && turn]);
  useEffect(() => {
    // A maze that opens from a link or a reload has had no tap on Play.
    const gestures = hasVoice ? ['pointerup', 'keydown'] : [];
    for (const type of gestures) addEventListener(type, unlockSpeech, { once: true });
    return () => gestures.forEach((type) => removeEventListener(type, unlockSpeech));
  }, [hasVoice]);
  if (!hasVoice) return null;
  return (
    <button
      class="voice"
      aria-label={t('readAloud')}
      aria-pressed={isOn}
      onClick={() => session.store.saveSettings({ isSpoken: !isOn })}
    >
      <Icon name="sound" />
    </button>
  );
}
