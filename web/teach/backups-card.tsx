/** Takes a class's backups, and gives the heat map, its files and a pack of tricky sums. */
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type AnyBackup, MOST_BACKUPS, classOf } from '../../paper/progress/class-of.ts';
import { BYTE_ORDER_MARK, progressCsv } from '../../paper/progress/csv.ts';
import type { Pupil } from '../../paper/progress/pupils.ts';
import { PROGRESS_WORDS } from '../../paper/progress/words.ts';
import { trickyPupils } from '../../paper/tricky-pupils.ts';
import { BadBackup } from '../../shared/journal/backup-format.ts';
import { backupInFile } from '../../shared/journal/backup-upload.ts';
import { type Class, present } from '../../shared/classroom/class.ts';
import type { Journal } from '../../shared/journal/journal.ts';
import { fill } from '../../words/fill.ts';
import { download } from '../download.ts';
import { FileButton, Notes } from '../views/fields.tsx';
import { Achievements } from './achievements.tsx';
import { attempt } from './attempt.ts';
import { type Choices, browserRegion } from './choices.ts';
import type { Desk, PrintDesk } from './desk.ts';
import { DropCard } from './drop-card.tsx';
import { GiveBackups } from './give-backups.tsx';
import { HeatTable } from './heat-table.tsx';
import { PackButtons } from './pack-buttons.tsx';
import { layoutOf, packOf } from './pack.ts';

interface Props {
  desk: PrintDesk;
  choices: Choices;
}

/** The backup, or why it is none. */
async function backupIn(file: File, { t }: Desk): Promise<AnyBackup | string> {
  try {
    return { name: file.name, log: await backupInFile(file) };
  } catch (error) {
    return t(error instanceof BadBackup ? error.fault : 'unreadable', { file: file.name });
  }
}

function Downloads({ desk, choices, pupils }: Props & { pupils: Pupil[] }): VNode {
  const { t, language, typeface } = desk;
  const [mapProblem, setMapProblem] = useState<string>();
  const { value: pack, problem } = attempt(() => packOf(trickyPupils(pupils, typeface), choices, desk));
  async function saveMap(): Promise<void> {
    try {
      const { progressPdf } = await import('../../paper/progress/pdf.ts');
      const pdf = await progressPdf(
        pupils,
        { ...layoutOf(choices, desk), lang: language, region: browserRegion() },
        typeface,
      );
      download('progress.pdf', pdf, 'application/pdf');
      setMapProblem(undefined);
    } catch (error) {
      setMapProblem(t('failed', { cause: (error as Error).message }));
    }
  }
  const saveCsv = (): void =>
    download('progress.csv', BYTE_ORDER_MARK + progressCsv(pupils, language, browserRegion()), 'text/csv');
  return (
    <>
      <div class="row">
        <button onClick={() => void saveMap()}>{t('downloadMap')}</button>
        <button onClick={saveCsv}>{t('downloadCsv')}</button>
      </div>
      <Notes isProblem lines={[problem ?? mapProblem]} />
      <PackButtons
        desk={desk}
        pack={pack}
        keyPlace={choices.key}
        label={t('downloadTricky')}
        name="tricky-sums"
      />
      <p class="quiet">{t('trickyHint')}</p>
    </>
  );
}

interface CardProps extends Props {
  klass: Class;
  ownJournal: (() => Promise<Journal>) | undefined;
}

export function BackupsCard({ desk, choices, klass, ownJournal }: CardProps): VNode {
  const { t, language } = desk;
  const [backups, setBackups] = useState<AnyBackup[]>([]);
  const [problems, setProblems] = useState<string[]>([]);
  const { pupils, repeats } = useMemo(() => classOf(backups), [backups]);

  const add = (found: (AnyBackup | string)[]): void => {
    setProblems(found.filter((item) => typeof item === 'string'));
    setBackups((earlier) => [...earlier, ...found.filter((item) => typeof item !== 'string')]);
  };
  const open = (files: File[]): void => {
    if (backups.length + files.length > MOST_BACKUPS)
      setProblems([t('tooManyBackups', { most: MOST_BACKUPS })]);
    else void Promise.all(files.map((file) => backupIn(file, desk))).then(add);
  };
  const addOwn = (log: Journal): void => add([{ name: t('thisBrowserName'), log }]);
  const clear = (): void => {
    setBackups([]);
    setProblems([]);
  };
  const { players, repeat } = PROGRESS_WORDS[language];
  const summary = !backups.length
    ? ''
    : pupils.length
      ? fill(players, { count: pupils.length })
      : t('nobody');

  return (
    <DropCard kind="backups" onFiles={open}>
      <h2>{t('backupsHeading')}</h2>
      <p class="quiet">{t('backupsHint')}</p>
      <div class="row">
        <FileButton multiple onFiles={open}>
          {t('chooseBackups')}
        </FileButton>
        {ownJournal && <button onClick={() => void ownJournal().then(addOwn)}>{t('thisBrowser')}</button>}
        {backups.length > 0 && <button onClick={clear}>{t('clear')}</button>}
      </div>
      <Notes isProblem lines={problems} />
      <Notes lines={[summary, ...repeats.map(({ name, sameAs }) => fill(repeat, { name, sameAs }))]} />
      {pupils.length > 0 && (
        <>
          {present(klass).length > 0 && (
            <GiveBackups key={klass.id} desk={desk} klass={klass} players={pupils} />
          )}
          <HeatTable desk={desk} pupils={pupils} />
          <Achievements desk={desk} pupils={pupils} />
          <Downloads desk={desk} choices={choices} pupils={pupils} />
        </>
      )}
    </DropCard>
  );
}
