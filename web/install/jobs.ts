/** The three things that the panel does to a board. Each begins with the choice of a port, while the click still counts. */
import type { PanelModel } from '#profile/panels.ts';
import { firmwareOf } from '../../firmware/host/assemble.ts';
import { readRecords, replaceRecords } from '../../firmware/host/flasher/board-records.ts';
import type { Model } from '../../firmware/host/flasher/boards/model.ts';
import { flash } from '../../firmware/host/flasher/flash.ts';
import { type SafetyCopies, datedName } from '../../firmware/host/flasher/safety-copies.ts';
import type { StoredFile } from '../../firmware/host/flasher/storage-image.ts';
import type { Connect } from '../../firmware/host/flasher/transport.ts';
import type { Bytes } from '../../shared/engine/bytes.ts';
import { encodeBackup } from '../../shared/journal/backup-format.ts';
import type { Language } from '../../words/languages.ts';
import { download } from '../download.ts';
import { loadProgram } from '../programs.ts';
import { type Card, ask, perform, report, say } from './activity.ts';
import { browserCopies } from './browser-copies.ts';
import { Refusal, type Voice } from './voice.ts';
import { choosePort, serialConnection } from './web-serial.ts';

function onBoard(
  card: Card,
  { t, explain }: Voice,
  job: (connect: Connect, copies: SafetyCopies) => Promise<string>,
): void {
  const copies = browserCopies({ browser: t('thisBrowser'), list: t('copyList'), owedCopy: t('owedCopy') });
  void perform(card, async () => job(serialConnection(await choosePort()), copies), explain);
}

/** `panel` counts only for a board that has a choice of them. */
export function install(voice: Voice, language: Language, panel: PanelModel): void {
  const { t, word } = voice;
  onBoard('install', voice, async (connect, copies) => {
    let hasChoice = false;
    const filesFor = async ({ panels }: Model): Promise<StoredFile[]> => {
      hasChoice = panels.includes(panel);
      const program = await loadProgram(language, hasChoice ? panel : panels[0]).catch(() => {
        throw new Refusal(t('cannotLoad'));
      });
      return firmwareOf(program).files;
    };
    const outcome = await flash(connect, filesFor, copies, {
      say: (message) => say(word(message)),
      progress: (share) => report({ share }),
      confirm: (question) => ask(word(question)),
    });
    if (outcome === 'installed') return hasChoice ? `${t(outcome)} ${t('tryOtherPanel')}` : t(outcome);
    return outcome === 'unchanged' ? t(outcome) : word({ key: outcome });
  });
}

export function backUp(voice: Voice): void {
  const { t } = voice;
  onBoard('records', voice, async (connect, copies) => {
    const { log, recovered } = await readRecords(connect, copies);
    if (!log) throw new Refusal(t('nothingToBackUp'));
    if (recovered) say(t('includesOwed'));
    const file = `${datedName('number-maze-handheld', new Date())}.json`;
    download(file, encodeBackup(log), 'application/json');
    return t('backedUp', { file });
  });
}

export function restore(voice: Voice, log: Bytes): void {
  const { t } = voice;
  onBoard('records', voice, async (connect, copies) => {
    await replaceRecords(connect, copies, log, (where) => say(t('keptEarlier', { where })));
    return t('restored');
  });
}
