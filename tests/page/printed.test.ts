import { readFileSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { decodeClassFile } from '../../shared/classroom/class-file.ts';
import { sheetsOf } from '../../shared/packs/plan.ts';
import { printedPacks, recipientsOf } from '../../web/teach/pack-history.ts';
import { packOf } from '../../web/teach/pack.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
afterAll(() => void vi.unstubAllGlobals());

test('a pack that was stored in version 1 gives each child the sheets that were printed', () => {
  const { storage, sheets } = JSON.parse(fixture('printed-v1.json'));
  vi.stubGlobal('localStorage', { getItem: (key) => storage[key] ?? null });
  const { klass } = decodeClassFile(fixture('class-v2.json'));
  const [record] = printedPacks(klass.id);
  const printer = { language: 'en', typeface: { canPrint: () => true } };
  const { order } = packOf(recipientsOf(record, klass), record.choices, printer);
  expect(Array.from(sheetsOf(order), ({ name, code }) => `${name} ${code}`)).toEqual(sheets);
});
