import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { plainName } from '../../firmware/host/flasher/safety-copies.ts';
import { filesIn } from '../../firmware/host/flasher/storage-image.ts';
import { bytesOf } from '../../shared/text/latin1.ts';
import { download } from '../download.ts';
import { Confirm } from '../views/confirm.tsx';
import { type Copy, deleteCopy, listCopies } from './browser-copies.ts';
import type { Voice } from './voice.ts';

function Downloads({ copy, id, voice: { t } }: { copy: Copy; id: string; voice: Voice }): VNode {
  const isStorage = copy.kind === 'files';
  const parts = isStorage ? filesIn(copy.content) : [];
  const files = [
    { label: t('download'), name: `${copy.name}.${isStorage ? 'bin' : 'json'}`, content: copy.content },
    ...parts.map(({ name, content }) => ({ label: plainName(name), name: plainName(name), content })),
  ];
  return (
    <>
      {files.map(({ label, name, content }) => (
        <button
          aria-describedby={id}
          onClick={() => download(name, bytesOf(content), 'application/octet-stream')}
        >
          {label}
        </button>
      ))}
    </>
  );
}

export function CopiesCard({ isBusy, voice }: { isBusy: boolean; voice: Voice }): VNode {
  const { t, language } = voice;
  const [copies, setCopies] = useState<Copy[]>([]);
  const [doomed, setDoomed] = useState<Copy>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void listCopies().then(setCopies), [isBusy]);
  const nameOf = ({ kind, time }: Copy): string =>
    `${t(`${kind}Kind`)}, ${time.toLocaleString(language, { dateStyle: 'long', timeStyle: 'medium' })}`;

  async function remove({ id }: Copy): Promise<void> {
    await deleteCopy(id);
    setCopies(await listCopies());
    heading.current?.focus();
  }

  return (
    <section class="card">
      <h2 ref={heading} tabIndex={-1}>
        {t('copiesHeading')}
      </h2>
      <p>{t('copiesAbout')}</p>
      {!copies.length && <p class="quiet">{t('noCopies')}</p>}
      {copies.map((copy, index) => (
        <div class="row install-copy" key={copy.id}>
          <p id={`copy-${index}`}>{nameOf(copy)}</p>
          <Downloads copy={copy} id={`copy-${index}`} voice={voice} />
          <button
            aria-describedby={`copy-${index}`}
            aria-disabled={isBusy}
            onClick={() => isBusy || setDoomed(copy)}
          >
            {t('delete')}
          </button>
        </div>
      ))}
      {doomed && (
        <Confirm
          question={t('reallyDelete')}
          note={nameOf(doomed)}
          answers={[t('delete'), t('cancel')]}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
