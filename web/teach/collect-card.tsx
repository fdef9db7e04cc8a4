/** Hand-ins come by the camera, by pasting, or as the page's own address. It shows labels and ticks, and no levels. */
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { type Pupil, present } from '../../shared/classroom/class.ts';
import { parcelsIn } from '../../shared/classroom/hand-in-links.ts';
import { piezo, unlockSpeech } from '../sound.ts';
import { speak } from '../tutor/speech.ts';
import { Notes } from '../views/fields.tsx';
import { Camera } from './camera.tsx';
import type { Desk } from './desk.ts';
import { announceFolders } from './folders.ts';
import { type Receipt, Tray } from './tray.ts';

/** A term's messages from a whole class. */
const MOST_PASTED = 5 * 2 ** 20;

export interface Opened {
  /** The link that the page was opened with, and what to call once it has been dealt with. */
  opened: string | undefined;
  onOpened: () => void;
}

function chime(): void {
  piezo.play(880, 0);
  piezo.play(1320, 80);
  piezo.play(0, 200);
}

export function CollectCard({ t, language, klass, opened, onOpened }: Desk & Opened): VNode {
  const id = useId();
  const [tray] = useState(() => new Tray());
  const [isWatching, setWatching] = useState(false);
  const [ticked, setTicked] = useState<Pupil[]>([]);
  const [lines, setLines] = useState<string[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  /** A tablet shows its codes over and over. */
  const seen = useRef(new Set<string>());
  const refused = useRef<{ batch: string; problem: string }>(null);

  function say(said: string[], wrong: string[] = []): void {
    setLines(said);
    setProblems(wrong);
  }
  async function takeLinks(text: string): Promise<void> {
    if (text.length > MOST_PASTED) return say([], [t('tooMuchText')]);
    const parcels = parcelsIn(text);
    if (!parcels.length) return say([], [t('noLinks')]);
    const receipts: Receipt[] = [];
    for (const parcel of parcels) receipts.push(await tray.take(parcel, klass, t));
    const total = parcels.length;
    const unread = receipts.flatMap(({ problem }, place) =>
      !problem ? [] : total > 1 ? t('linkNumber', { number: place + 1, problem }) : problem,
    );
    const share = Math.min(...new Map(receipts.map((receipt) => [receipt.batch, receipt.share])).values());
    const got = [...new Set(receipts.flatMap((receipt) => receipt.lines))].join(' ');
    say(
      [got, share < 1 ? t('gotPart', { percent: Math.floor(100 * share) }) : ''],
      total > 1 && unread.length ? [t('unread', { count: unread.length, total }), ...unread] : unread,
    );
    announceFolders();
  }
  async function takeCode(text: string): Promise<void> {
    if (seen.current.has(text)) return;
    seen.current.add(text);
    const [parcel] = parcelsIn(text);
    if (!parcel) return setProblems([t('notHandIn')]);
    const { problem, lines: got, ticked: pupils, share, batch } = await tray.take(parcel, klass, t);
    if (problem) refused.current = { batch, problem };
    // The rest of that tablet's codes must not make it look read.
    if (refused.current?.batch === batch) return say([], [refused.current.problem]);
    const next = share < 1 ? t('keepStill', { percent: Math.floor(100 * share) }) : t('tabletRead');
    say([next, ...got.filter((line) => line === t('gotAside'))]);
    if (share >= 1) announceFolders();
    if (!pupils.length) return;
    setTicked((earlier) => [...earlier, ...pupils]);
    chime();
    speak(pupils.map(({ label }) => label).join(', '), language);
  }
  function watch(isOn: boolean): void {
    // Safari allows sound and speech only once a click has made some.
    unlockSpeech();
    if (isOn) chime();
    else announceFolders();
    seen.current.clear();
    refused.current = null;
    setWatching(isOn);
    say(isOn ? [t('collectHint')] : []);
  }
  useEffect(() => {
    if (opened) void takeLinks(opened).then(onOpened);
  }, [opened]);

  const pupils = present(klass).sort((a, b) => a.label.localeCompare(b.label, language, { numeric: true }));
  const isTicked = (pupil: Pupil): boolean => ticked.some((one) => one.id === pupil.id);
  return (
    <section class={isWatching ? 'card results-watching' : 'card'}>
      <div class="row results-collect">
        <button class="primary" onClick={() => watch(!isWatching)}>
          {t(isWatching ? 'stopCamera' : 'startCamera')}
        </button>
        <textarea
          rows={1}
          aria-label={t('paste')}
          placeholder={t('paste')}
          spellcheck={false}
          autocomplete="off"
          onInput={({ currentTarget }) => {
            void takeLinks(currentTarget.value);
            currentTarget.value = '';
          }}
        />
      </div>
      <Notes isProblem lines={problems} />
      <Notes lines={lines} />
      {isWatching && (
        <div class="halves">
          <Camera
            t={t}
            onText={(text) => void takeCode(text)}
            onFailure={(why) => (watch(false), say([], [t(why)]))}
          />
          <div class="stack">
            <h2 id={id}>{t('ticked', { count: pupils.filter(isTicked).length, total: pupils.length })}</h2>
            <ul class="row results-ticks" aria-labelledby={id} translate={false}>
              {pupils.map((pupil) => (
                <li key={pupil.id} class={isTicked(pupil) ? 'report-secure' : undefined}>
                  {isTicked(pupil) && '✓ '}
                  {pupil.label}
                </li>
              ))}
            </ul>
          </div>
        </div>
      )}
    </section>
  );
}
