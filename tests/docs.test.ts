import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

/** npm adds the first three by itself. */
const PACKED = ['README.md', 'LICENSE', 'package.json', ...manifest.files];
const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name.replaceAll('\\', '/')}`),
  ...manifest.files,
].filter((path) => path.endsWith('.md'));

const prose = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub and npm's site name them. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function faultOf(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  const path = file ? posix.join(posix.dirname(page), file) : page;
  if (!existsSync(path)) return 'does not exist';
  if (!PACKED.some((packed) => `${path}/`.startsWith(`${packed}/`)))
    return 'is not among the "files" of package.json';
  return anchor && !anchorsOf(path).includes(anchor) ? 'has no such heading' : undefined;
}

it('links only to files and headings that are in the npm package', () => {
  const links = PAGES.flatMap((page) =>
    [...prose(page).matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link]) => [page, link]),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.map((pair) => [...pair, faultOf(...pair)]).filter(([, , fault]) => fault)).toEqual([]);
});

it("leads from the README to each reader's front page, and from there to every page in its folder", () => {
  const frontOf = (page) =>
    page.endsWith('/README.md') ? 'README.md' : posix.join(posix.dirname(page), 'README.md');
  const isLinked = (page, front) => prose(front).includes(`](${posix.relative(posix.dirname(front), page)}`);
  expect(PAGES.filter((page) => page.startsWith('docs/') && !isLinked(page, frontOf(page)))).toEqual([]);
});
