/** Says what is kept where, and saves, restores and wipes a class. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decodeClassFile, encodeClassFile, restored } from '../../shared/classroom/class-file.ts';
import { present } from '../../shared/classroom/class.ts';
import { BadParcel, LARGEST_CLASS_FILE } from '../../shared/classroom/limits.ts';
import { decodeText } from '../../shared/text/decode-text.ts';
import { Confirmed } from '../class/confirmed.tsx';
import { download } from '../download.ts';
import { isoDate } from '../../paper/classroom/wording.ts';
import { isAllKept } from '../storage/shelf.ts';
import { FileButton, Notes } from '../views/fields.tsx';
import type { Desk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { addFolders, announceFolders, readFolders } from './folders.ts';
import { type KeptClasses, storedClass, today } from './kept-classes.ts';
import { SectionHeading } from './sections.tsx';

export function StoredCard({ desk: { t }, kept }: { desk: Desk; kept: KeptClasses }): VNode {
  const { klass } = kept;
  const [outcome, setOutcome] = useState<{ done?: string; problem?: string }>({});
  const told = (work: Promise<string>, file = ''): Promise<void> =>
    work.then(
      (done) => setOutcome({ done }),
      (error: Error) => {
        const fault = error instanceof BadParcel ? error.fault : 'failed';
        setOutcome({
          problem: t(fault === 'foreign' ? 'notClassFile' : fault, { file, cause: error.message }),
        });
      },
    );

  async function save(): Promise<string> {
    const file = `${klass.name} ${isoDate(today())}.class.json`.trim();
    // Where storage is blocked there are no results, and the list must still get out.
    const folders = isAllKept ? await readFolders(klass.id) : await readFolders(klass.id).catch(() => []);
    download(file, encodeClassFile({ klass, folders }), 'application/json');
    return t('saved', { file });
  }
  async function restore(file: File): Promise<string> {
    if (file.size > LARGEST_CLASS_FILE) throw new BadParcel('tooLarge');
    const saved = decodeClassFile(decodeText(new Uint8Array(await file.arrayBuffer())));
    await addFolders(saved.klass.id, saved.folders);
    kept.show(restored(saved.klass, storedClass(saved.klass.id)));
    announceFolders();
    return t('restored', { name: saved.klass.name, count: present(saved.klass).length });
  }
  const open = ([file]: File[]): void => void told(restore(file), file.name);
  const wipe = (): Promise<void> => told(kept.wipe().then(() => t('wiped', { name: klass.name })));

  return (
    <DropCard kind="class" onFiles={open}>
      <SectionHeading of="stored" text={t('storedHeading')} />
      <p>{t('storedHere')}</p>
      <p>{t('storedThere')}</p>
      <p>{t('storedRisk')}</p>
      <div class="row">
        {klass.pupils.length > 0 && <button onClick={() => void told(save())}>{t('saveClass')}</button>}
        <FileButton onFiles={open}>{t('restoreClass')}</FileButton>
        {kept.all.length > 0 && (
          <Confirmed
            key={klass.id}
            label={t('wipe')}
            warning={t('sureToWipe', { name: klass.name })}
            onYes={wipe}
          />
        )}
      </div>
      <Notes lines={[outcome.done]} />
      <Notes isProblem lines={[outcome.problem]} />
    </DropCard>
  );
}
