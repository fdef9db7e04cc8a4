/** Hand-ins come by the camera, by pasting, or as the page's own address. It shows names and ticks, and no levels. */
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { nameOf, present } from '../../shared/classroom/class.ts';
import { parcelsIn } from '../../shared/classroom/hand-in.ts';
import { Notes } from '../views/fields.tsx';
import { Camera } from './camera.tsx';
import { chime } from './chime.ts';
import type { CardProps } from './desk.ts';
import { announceFolders } from './folders.ts';
import { SectionHeading, goTo } from './sections.tsx';
import { type Receipt, Tray } from './tray.ts';

/** A term's messages from a whole class. */
const MOST_PASTED = 5 * 2 ** 20;

interface Props extends Omit<CardProps, 'edit'> {
  /** The link that the page was opened with, and what to call once it has been dealt with. */
  opened: string | undefined;
  onOpened: () => void;
}

export function CollectCard({ desk: { t, language }, klass, opened, onOpened }: Props): VNode | null {
  const id = useId();
  const [tray] = useState(() => new Tray());
  const [isWatching, setWatching] = useState(false);
  const [ticked, setTicked] = useState<number[]>([]);
  const [said, setSaid] = useState<Pick<Receipt, 'lines' | 'problems'>>({ lines: [], problems: [] });
  const last = useRef('');
  const complain = (problem: string): void => setSaid({ lines: [], problems: [problem] });

  async function take(parcel: string): Promise<Receipt> {
    const receipt = await tray.take(parcel, klass, t);
    if (receipt.ticked.length)
      setTicked((earlier) => [...earlier, ...receipt.ticked.map(({ number }) => number)]);
    return receipt;
  }
  async function takeLinks(text: string): Promise<void> {
    if (text.length > MOST_PASTED) return complain(t('tooMuchText'));
    const parcels = parcelsIn(text);
    if (!parcels.length) return complain(t('noLinks'));
    const receipts = [];
    for (const parcel of parcels) receipts.push(await take(parcel));
    const problems = receipts.flatMap((receipt, place) =>
      receipt.problems.map((problem) =>
        parcels.length > 1 ? t('linkNumber', { number: place + 1, problem }) : problem,
      ),
    );
    setSaid({ lines: [receipts.flatMap(({ lines }) => lines).join(' ')], problems });
    announceFolders();
  }
  async function takeCode(text: string): Promise<void> {
    if (text === last.current) return;
    last.current = text;
    const [parcel] = parcelsIn(text);
    if (!parcel) return complain(t('notHandIn'));
    const { problems, ticked: pupils, read, total } = await take(parcel);
    setSaid({
      problems,
      lines: total ? [read < total ? t('keepStill', { read, total }) : t('tabletRead')] : [],
    });
    if (!pupils.length) return;
    chime(
      pupils.map((pupil) => pupil.first || nameOf(pupil)),
      language,
    );
    announceFolders();
  }
  function watch(isOn: boolean): void {
    last.current = '';
    setWatching(isOn);
    setSaid({ lines: isOn ? [t('holdUp')] : [], problems: [] });
    // Safari allows sound only once a click has made some.
    if (isOn) chime([], language);
    else announceFolders();
  }
  useEffect(() => {
    if (opened) void takeLinks(opened).then(() => (onOpened(), goTo('collect')));
  }, [opened]);

  const pupils = present(klass).sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), language, { numeric: true }),
  );
  const count = pupils.filter(({ number }) => ticked.includes(number)).length;
  if (!klass.pupils.length && !opened && !said.problems.length) return null;
  return (
    <section class="card">
      <SectionHeading of="collect" text={t('collectHeading')} />
      <div class="teach-halves">
        <div class="stack">
          <p class="quiet">{t('collectHint')}</p>
          <div class="row">
            <button class="primary" onClick={() => watch(!isWatching)}>
              {t(isWatching ? 'stopCamera' : 'startCamera')}
            </button>
          </div>
        </div>
        <div class="field">
          <label for={id}>{t('paste')}</label>
          <textarea
            id={id}
            rows={2}
            spellcheck={false}
            autocomplete="off"
            onInput={({ currentTarget }) => {
              void takeLinks(currentTarget.value);
              currentTarget.value = '';
            }}
          />
        </div>
      </div>
      <div class="teach-halves">
        {isWatching && (
          <Camera
            label={t('cameraView')}
            onText={(text) => void takeCode(text)}
            onFailure={(why) => (watch(false), complain(t(why)))}
          />
        )}
        <div class="stack">
          <Notes isProblem lines={said.problems} />
          <Notes lines={said.lines} />
          {(isWatching || count > 1) && (
            <>
              <h3 id={`${id}-ticks`}>{t('ticked', { count, total: pupils.length })}</h3>
              <ul class="teach-ticks" aria-labelledby={`${id}-ticks`} translate={false}>
                {pupils.map((pupil) => (
                  <li key={pupil.number} class={ticked.includes(pupil.number) ? 'teach-secure' : undefined}>
                    {ticked.includes(pupil.number) && '✓ '}
                    {nameOf(pupil)}
                  </li>
                ))}
              </ul>
            </>
          )}
        </div>
      </div>
    </section>
  );
}
