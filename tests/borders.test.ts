/** What may know what. The type checker keeps the other borders: Node, the DOM and the board's own globals. */
import { readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { Pin } from '../hardware/pins.ts';
import manifest from '../package.json' with { type: 'json' };

const PROFILE = posix.dirname(posix.normalize(manifest.imports['#profile/*'].default));

const SOURCES = new Map(
  ['cli', 'firmware', 'hardware', 'paper', 'shared', 'simulator', 'web', 'words']
    .flatMap((top) =>
      readdirSync(top, { recursive: true, encoding: 'utf8' }).map((name) =>
        `${top}/${name}`.replaceAll('\\', '/'),
      ),
    )
    .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
    .map((path) => [path, readFileSync(path, 'utf8').replace(/\/\*[^]*?\*\/|(?<=^|\s)\/\/.*/gm, '')]),
);

const importsBy = (pattern) =>
  new Map(
    Array.from(SOURCES, ([path, code]) => [
      path,
      Array.from(code.matchAll(pattern), ([, name]) =>
        name.startsWith('.') ? posix.join(path, '..', name) : name.replace('#profile', PROFILE),
      ),
    ]),
  );

/** The files that each one loads when it runs. Types leave nothing behind. */
const IMPORTS = importsBy(/(?:^(?:import|export) (?!type )(?:[^;']*from )?|import\()'([.#][^']+)'/gm);
const IMPORTS_WITH_TYPES = importsBy(/(?:^(?:import|export) (?:[^;']*from )?|import\()'([.#][^']+)'/gm);

/** What each folder of shared/ stands on. It may import those, and whatever they may. */
const LAYERS = {
  engine: [],
  text: ['engine'],
  files: ['saves'],
  bundle: ['engine', 'text'],
  saves: ['engine', 'text'],
  mazes: ['engine', 'text'],
  'maze-files': ['mazes'],
  topics: ['maze-files'],
  journal: ['maze-files', 'saves'],
  tutor: ['journal', 'topics'],
  classroom: ['tutor'],
  packs: ['tutor'],
};
const below = (folder) => LAYERS[folder].flatMap((next) => [next, ...below(next)]);
const breaches = (from, isAllowed) =>
  [...IMPORTS_WITH_TYPES]
    .filter(([path]) => path.startsWith(from))
    .flatMap(([path, names]) => names.filter((name) => !isAllowed(name)).map((name) => `${path} -> ${name}`));

/** The shortest chain of imports from a file to one that passes the test, or nothing. */
function chainFrom(start, isWanted) {
  const chains = new Map([[start, [start]]]);
  for (const [path, chain] of chains) {
    for (const next of IMPORTS.get(path) ?? []) {
      if (isWanted(next)) return [...chain, next].join(' -> ');
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

const filesIn = (folder) => [...SOURCES.keys()].filter((path) => folder.test(path));
const chainsFrom = (folder, wanted) =>
  filesIn(folder).flatMap((path) => chainFrom(path, (next) => wanted.test(next)) ?? []);
const filesWith = (pattern, folder = /./) =>
  filesIn(folder).filter((path) => pattern.test(SOURCES.get(path)));

test('imports are followed, through the profile and when they wait until they are needed', () => {
  expect(chainsFrom(/^cli\/main/, /guards\/check/)).toHaveLength(1);
  expect(chainsFrom(/^firmware\/board\/main/, /hardware\/pins/)).toHaveLength(1);
});

test('there is no circle of imports', () => {
  expect(filesIn(/./).flatMap((path) => chainFrom(path, (next) => next === path) ?? [])).toEqual([]);
});

test('the simulator does not load the builder', () => {
  expect(chainsFrom(/^simulator\//, /^firmware\/host\/(build\.ts|guards\/|squeeze\/squeeze)/)).toEqual([]);
});

test.each(readdirSync('shared'))('shared/%s imports only what lies below it, types included', (folder) => {
  const allowed = [folder, ...below(folder)].map((name) => `shared/${name}/`);
  if (folder !== 'engine') allowed.push('words/');
  expect(breaches(`shared/${folder}/`, (name) => allowed.some((start) => name.startsWith(start)))).toEqual(
    [],
  );
});

test('an import of types alone counts', () => {
  const [from, to] = ['shared/journal/check.ts', 'shared/journal/journal.ts'];
  expect([IMPORTS, IMPORTS_WITH_TYPES].map((imports) => imports.get(from).includes(to))).toEqual([
    false,
    true,
  ]);
});

test('the page takes only renderers from paper/', () => {
  const renderers = /^paper\/(?:pdf|svg|pen|pages|booklet|typeface|report\/(?:pdf|csv|wording|labels))\.ts$/;
  expect(breaches('web/', (name) => !name.startsWith('paper/') || renderers.test(name))).toEqual([]);
});

test('the flasher moves a log as bytes, and leaves what is in it to the engine', () => {
  const ofEngine = filesIn(/^firmware\/host\/flasher\//)
    .flatMap((path) => IMPORTS.get(path))
    .filter((path) => /^shared\/saves\/((?!log\.|backups\/)|backups\/log-(records|players))/.test(path));
  expect(ofEngine).toEqual([]);
  expect(
    filesWith(/\b(liveEntries|latestEntry|writeEntry|Log\.\w+)\b/, /^firmware\/host\/flasher\//),
  ).toEqual([]);
});

test('only the profile, the hardware and the virtual board name a chip', () => {
  const chip = /stm32|st7789|ili9341|PICO_R1|\bSPI\d|RTCPrescaler|0x0?800[\da-f]{4}\b|0x0483/i;
  expect(filesWith(chip, /^(?!firmware\/profiles\/|hardware\/|simulator\/device\/)/)).toEqual([]);
});

test('the game and its builder ask what a board has, and never which it is', () => {
  expect(filesWith(/\b(pico|micro:?bit)\b/i, /^(firmware\/board|shared\/(engine|saves))\//)).toEqual([]);
  expect(filesWith(/['"](pico|microbit|shield)['"]/, /^firmware\/host\/(?!flasher)/)).toEqual([]);
});

test('a wired pin is named in the pin map only', () => {
  const pin = new RegExp(`['"\`](${Object.values(Pin).join('|')})['"\`]`);
  expect(filesWith(pin, /^(?!hardware\/)/)).toEqual([]);
});

test.each([
  ['a file is replaced whole', /\brename(Sync)?\b[^;]*'node:fs/, 'shared/files/replace.ts'],
  [
    'Figure 1 is read from its file',
    /readFile[^]*figure-1|figure-1[^]*readFile/,
    'firmware/host/figure-1.ts',
  ],
])('%s in one place', (_, pattern, place) => {
  expect(filesWith(pattern)).toEqual([place]);
});
