/** Remakes the pictures of worksheets and of the heat map. Needs Poppler's pdftoppm. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { encodeBackup } from '../../shared/journal/backup-format.ts';
import { PROGRAM } from '../support/cli.ts';
import { played } from './played.ts';

const MARGIN = 8;
const GREY = 0xc0;
const LIST = 'Name,Group\nAda,A\nEmmy,B\nLeonhard,A\nСофья,B\nΥπατία,A\nMaryam,B';
const WEEK =
  'print --class - --days 5 --group A=within-10 --group B=times-4 --seed 1984 --date 2027-01-25 --site example.org/maze/';
/** Each child plays both topics, and slips so often with this factor. */
const SLIPS = [
  { AL: ['x7', 8], EN: ['+1', 0], LE: ['-10', 6] },
  { SK: ['x7', 5], HY: ['/7', 2], MM: ['x7', 2] },
];

function pdfFrom(line, input = '') {
  return execFileSync(process.execPath, [PROGRAM, ...line.split(' '), '--out', '-'], { input });
}

function pictureOf(pdf, page, options = '-r 70') {
  const args = `-png -gray ${options} -f ${page} -l ${page} -`.split(' ');
  return decode(execFileSync('pdftoppm', args, { input: pdf }));
}

function writeSideBySide(name, pages) {
  const width = MARGIN + pages.length * (pages[0].width + MARGIN);
  const height = pages[0].height + 2 * MARGIN;
  const data = new Uint8Array(width * height).fill(GREY);
  pages.forEach((page, place) => {
    const corner = MARGIN * width + MARGIN + place * (page.width + MARGIN);
    for (let y = 0; y < page.height; y++)
      for (let x = 0; x < page.width; x++)
        data[corner + y * width + x] = page.data[(y * page.width + x) * page.channels];
  });
  writeFileSync(
    `docs/images/${name}.png`,
    encode({ width, height, data, channels: 1 }, { zlib: { level: 9 } }),
  );
}

async function playedBackups() {
  const backups = {};
  for (const [device, slipsOf] of SLIPS.entries()) {
    const children = Object.entries(slipsOf).map(([initials, [weak, slips]], seed) => [
      initials,
      ['tens', 'table-7'].map((level) => ({ level, seed, weak, slips })),
    ]);
    backups[`tablet-${device + 1}.json`] = encodeBackup((await played(Object.fromEntries(children))).log);
  }
  return backups;
}

function pictureMap(backups) {
  const folder = mkdtempSync(join(tmpdir(), 'number-maze-'));
  for (const [name, text] of Object.entries(backups)) writeFileSync(join(folder, name), text);
  const pdf = execFileSync(process.execPath, [PROGRAM, 'progress', folder, '--out', '-']);
  rmSync(folder, { recursive: true });
  writeSideBySide('heat-map', [pictureOf(pdf, 1, '-r 110 -H 405')]);
}

const set = pdfFrom('print --topic times-7 --size 7x9 --twist doors --seed 1984 --count 4');
writeSideBySide('worksheet', [pictureOf(set, 1, '-r 90'), pictureOf(set, 5, '-r 90')]);
const [halves, quarters] = [2, 4].map((perPage) => pdfFrom(`${WEEK} --per-page ${perPage}`, LIST));
writeSideBySide('class-pack', [pictureOf(halves, 1), pictureOf(quarters, 1), pictureOf(quarters, 9)]);

pictureMap(await playedBackups());
