import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FlashFailure } from '../firmware/host/flasher/messages.ts';
import { type SafetyCopies, datedName, plainName } from '../firmware/host/flasher/safety-copies.ts';
import { filesIn } from '../firmware/host/flasher/storage-image.ts';
import type { Bytes } from '../shared/engine/bytes.ts';
import { LARGEST_BACKUP_BYTES, decodeBackup, encodeBackup } from '../shared/journal/backup-format.ts';
import { fileProblem } from '../shared/files/file-problem.ts';
import { readPlainFile } from '../shared/files/read.ts';
import { type Content, replaceFile } from '../shared/files/replace.ts';

/** Safety copies as files in a folder. None is ever overwritten. */
export class CopyFolder implements SafetyCopies {
  constructor(private readonly folder: string) {}

  keepFile(backup: Content, label: string): string {
    const path = this.newPath(label, '.json');
    this.write(path, backup);
    return path;
  }

  async keepLog(log: Bytes, label: string): Promise<string> {
    return this.keepFile(encodeBackup(log), label);
  }

  /** Returns a folder with all of Storage as one image, and each of its files. */
  async keepStorage(storage: Bytes, serial: string): Promise<string> {
    const folder = this.newPath(`files-${serial}`, '');
    const files = filesIn(storage).map((file, i) => ({ ...file, path: `${i + 1}-${plainName(file.name)}` }));
    const manifest = { files: files.map(({ name, path }) => ({ name, path })) };
    for (const { path, content } of [{ path: 'storage.bin', content: storage }, ...files])
      this.write(join(folder, path), Buffer.from(content, 'latin1'));
    this.write(join(folder, 'manifest.json'), `${JSON.stringify(manifest)}\n`);
    return folder;
  }

  async owe(serial: string, log: Bytes): Promise<void> {
    this.write(this.owedPath(serial), encodeBackup(log));
  }

  async owed(serial: string): Promise<Bytes | undefined> {
    const path = this.owedPath(serial);
    if (!existsSync(path)) return undefined;
    try {
      return decodeBackup(readPlainFile(path, LARGEST_BACKUP_BYTES).toString(), path);
    } catch {
      throw new FlashFailure({ key: 'owedUnreadable', gaps: { where: path } });
    }
  }

  async settle(serial: string): Promise<void> {
    rmSync(this.owedPath(serial), { force: true });
  }

  private owedPath(serial: string): string {
    return join(this.folder, `unfinished-${plainName(serial)}.json`);
  }

  private newPath(label: string, extension: string): string {
    const name = datedName(label, new Date());
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, `${name}${copy > 1 ? `-${copy}` : ''}${extension}`);
      if (!existsSync(path)) return path;
    }
  }

  private write(path: string, content: Content): void {
    try {
      replaceFile(path, content);
    } catch (error) {
      const gaps = { where: this.folder, why: fileProblem(error) };
      throw new FlashFailure({ key: 'cannotKeepCopy', gaps });
    }
  }
}
