/** Says what is kept where, and saves, restores and wipes a class. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decodeClassFile, encodeClassFile } from '../../shared/classroom/class-file.ts';
import { nameOf, present } from '../../shared/classroom/class.ts';
import { BadParcel, LARGEST_CLASS_FILE } from '../../shared/classroom/limits.ts';
import { restored } from '../../shared/classroom/merge-class.ts';
import { today } from '../daily.ts';
import { download } from '../download.ts';
import { isoDate } from '../../shared/text/dates.ts';
import { useMayBeErased } from '../storage/lasting.ts';
import { isAllKept } from '../storage/shelf.ts';
import { EraseButton } from '../views/confirm.tsx';
import { FileButton, Fold, Notes } from '../views/fields.tsx';
import { textOf } from '../views/read-file.ts';
import type { Desk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { addFolders, announceFolders, readFolders } from './folders.ts';
import { type KeptClasses, moment, storedClass } from './kept-classes.ts';

export function StoredCard({ t, klass, kept, onShow }: Desk & { kept: KeptClasses }): VNode {
  const [outcome, setOutcome] = useState<{ done?: string; problem?: string }>({});
  const mayBeErased = useMayBeErased();
  const told = (work: Promise<string>, file = ''): Promise<void> =>
    work.then(
      (done) => setOutcome({ done }),
      (error: Error) => {
        const isFull = error.name === 'QuotaExceededError';
        const fault = error instanceof BadParcel ? error.fault : isFull ? 'storageFull' : 'failed';
        const cause = error.message || error.name;
        setOutcome({ problem: t(fault === 'foreign' ? 'notClassFile' : fault, { file, cause }) });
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
    const saved = decodeClassFile((await textOf(file)) ?? '');
    const { klass: whole, folders } = restored(saved, storedClass(saved.klass.id), moment());
    await addFolders(whole.id, folders);
    const isKept = kept.keep(whole);
    announceFolders();
    if (!isKept) throw new DOMException('', 'QuotaExceededError');
    const renumbered = present(whole)
      .filter(({ id, number }) => saved.klass.pupils.some((old) => old.id === id && old.number !== number))
      .map((pupil) => t('renumbered', { name: nameOf(pupil), number: pupil.number }));
    return [t('restored', { name: whole.name, count: present(whole).length }), ...renumbered].join(' ');
  }
  function open([file]: File[]): void {
    // A file can be dropped while another tab is open.
    onShow('class');
    void told(restore(file), file.name);
  }
  const wipe = (): Promise<void> => told(kept.wipe().then(() => t('wiped', { name: klass.name })));

  return (
    <DropCard kind="class" onFiles={open}>
      <div class="row">
        {klass.pupils.length > 0 && <button onClick={() => void told(save())}>{t('saveClass')}</button>}
        <FileButton onFiles={open}>{t('restoreClass')}</FileButton>
        {klass.pupils.length > 0 && <button onClick={kept.add}>{t('newClass')}</button>}
        {kept.all.length > 0 && (
          <EraseButton question={t('wipe')} note={t('sureToWipe', { name: klass.name })} onYes={wipe} />
        )}
      </div>
      {mayBeErased && klass.pupils.length > 0 && <p class="quiet">{t('mayBeErased')}</p>}
      <Notes lines={[outcome.done]} />
      <Notes isProblem lines={[outcome.problem]} />
      <Fold summary={t('storedHeading')}>{`${t('storedHere')} ${t('storedThere')}`}</Fold>
    </DropCard>
  );
}
