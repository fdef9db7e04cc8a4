/** Makes a pack's PDFs on request, shows how far it has come, and can be stopped. */
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Part } from '../../paper/booklet.ts';
import { countOf, madePack } from '../../shared/packs/plan.ts';
import { download } from '../download.ts';
import { Notes } from '../views/fields.tsx';
import type { Choices } from './choices.ts';
import { teachWords } from './desk.ts';
import type { Pack, Printer } from './pack.ts';

/** The page gets a turn this often. */
const SLICE_MS = 50;

interface Props {
  printer: Printer;
  /** None while a choice is wrong. */
  pack: Pack | undefined;
  keyPlace: Choices['key'];
  label: string;
  /** The start of the files' names. */
  name: string;
  /** One child's sheets alone. */
  only?: string;
  onMade?: () => void;
  /** More buttons for the same row. */
  children?: ComponentChildren;
}

interface Step {
  doing: 'makingMazes' | 'drawingPages';
  done: number;
  total: number;
}

/** A message, since timers crawl in a tab that is in the background. */
function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(0);
  }).finally(() => port1.close());
}

export function PackButtons(props: Props): VNode {
  const { printer, pack, keyPlace, label, name, only, onMade, children } = props;
  const t = teachWords(printer.language);
  const [step, setStep] = useState<Step>();
  const [outcome, setOutcome] = useState<{ saved?: string; problem?: string }>({});
  const job = useRef<AbortController>(null);
  useEffect(() => () => job.current?.abort(), []);

  async function make({ order, layout }: Pack, part: Part): Promise<void> {
    job.current?.abort();
    const { signal } = (job.current = new AbortController());
    let sliceEnd = 0;
    const show = async (now: Step): Promise<void> => {
      signal.throwIfAborted();
      if (performance.now() < sliceEnd) return;
      setStep(now);
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    };
    setOutcome({});
    try {
      const total = countOf(order);
      const { sheets } = await madePack(order, (done) => show({ doing: 'makingMazes', done, total }));
      const { booklet } = await import('../../paper/booklet.ts');
      const chosen = sheets.filter((sheet) => !only || sheet.name === only);
      const { pdf } = await booklet(chosen, layout, part, printer.typeface, (done, pages) =>
        show({ doing: 'drawingPages', done, total: pages }),
      );
      const file = `${name}-${layout.seed}${only ? `-${only}` : ''}${part === 'key' ? '-key' : ''}.pdf`;
      onMade?.();
      download(file, pdf, 'application/pdf');
      setOutcome({ saved: t('saved', { file }) });
    } catch (error) {
      if (!signal.aborted) setOutcome({ problem: t('failed', { cause: (error as Error).message }) });
    }
    setStep(undefined);
  }

  // Not `disabled` while it works, which would take the keyboard's place away.
  const button = (text: string, part: Part, style?: string): VNode => (
    <button class={style} disabled={!pack} onClick={() => step ?? void make(pack!, part)}>
      {text}
    </button>
  );
  return (
    <>
      <div class="row">
        {button(label, keyPlace === 'after' ? 'both' : 'sheets', 'primary')}
        {keyPlace !== 'none' && button(t('downloadKey'), 'key')}
        {children}
        {step && <button onClick={() => job.current?.abort()}>{t('cancel')}</button>}
      </div>
      {step && <progress aria-label={t(step.doing)} value={step.done} max={step.total} />}
      <Notes lines={[step ? t(step.doing) : outcome.saved]} />
      <Notes isProblem lines={[outcome.problem]} />
    </>
  );
}
