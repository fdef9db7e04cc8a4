import { expect, test } from 'vitest';
import { judgeGame } from '../../shared/tutor/judge-game.ts';
import { judge } from '../../shared/tutor/judge.ts';
import { accessFaults, setHidden, visit, visitAt } from './browser.ts';
import { choose } from './player.ts';
import { journalOf } from './stored.ts';

const NOW = '2026-03-02T10:00';
const box = (page) => page.getByRole('textbox', { name: 'Answer' });

async function product(page) {
  await box(page).waitFor();
  const [, a, b] = /(\d+) × (\d+)/.exec(await page.getByRole('main').innerText());
  return a * b;
}

test('six seconds and a pause of three: what is typed by then counts, and the score is saved', async () => {
  const page = await visitAt(NOW, '#check');
  await page.getByText('It is not the real one').waitFor();
  await choose(page, 'Start');
  for (let number = 1; number <= 25; number++) {
    // The first is left empty, the second is wrong, and the third is typed with no Enter.
    const answer = (await product(page)) + Number(number === 2);
    if (number > 1) await page.keyboard.type(`${answer}`);
    const runsOut = number === 1 || number === 3;
    await page.clock.runFor(runsOut ? 5900 : 0);
    expect(await box(page).count()).toBe(1);
    await (runsOut ? page.clock.runFor(100) : page.keyboard.press('Enter'));
    if (number === 25) break;
    await page.getByText('Get ready').waitFor();
    await page.clock.runFor(2900);
    expect(await box(page).count()).toBe(0);
    await page.clock.runFor(100);
  }
  await page.getByText('Your score: 23 of 25').waitFor();
  expect(await page.getByRole('listitem').count()).toBe(2);
  await page.clock.resume();
  const { entries } = await journalOf(page.context());
  expect(entries.map((entry) => judgeGame(entry).score)).toEqual([23]);
});

test('a hidden tab loses no question, and a check that is left keeps its answers as unfinished', async () => {
  const page = await visitAt(NOW, '#check');
  await choose(page, 'Start');
  const first = await product(page);
  await setHidden(page, true);
  await page.clock.runFor(120_000);
  await setHidden(page, false);
  await choose(page, 'Carry on');
  expect(await product(page)).toBe(first);
  await page.keyboard.type(`${first}\n`);
  await page.getByText('Question 2 of 25').waitFor();
  await page.clock.resume();
  await page.reload();
  const { entries } = await journalOf(page.context());
  expect(entries).toMatchObject([{ isFinished: false, moves: 1, slips: 0 }]);
});

test('with the timer off a question waits, and no fact is slow', async () => {
  const page = await visitAt(NOW, '#check');
  await page.getByRole('checkbox', { name: 'Timer' }).uncheck();
  await choose(page, 'Start');
  const first = await product(page);
  await page.clock.runFor(60_000);
  await page.keyboard.type(`${first}\n`);
  await page.getByText('Question 2 of 25').waitFor();
  await page.clock.resume();
  const { facts } = judge((await journalOf(page.context())).entries);
  expect(Object.values(facts)).toMatchObject([{ right: 1, isLate: false }]);
});

test.each([
  { width: 320, height: 568 },
  { width: 568, height: 320 },
])('at %j the question and the whole keypad are in view', async (viewport) => {
  const page = await visit('#check', { viewport });
  await page.getByRole('checkbox', { name: 'Timer' }).uncheck();
  await choose(page, 'Start');
  await box(page).waitFor();
  const outside = await page
    .locator('.answer-box :is(button, input)')
    .evaluateAll((controls) =>
      controls
        .map((control) => control.getBoundingClientRect())
        .filter(({ top, right, bottom }) => top < 0 || right > innerWidth || bottom > innerHeight),
    );
  expect([outside, await accessFaults(page)]).toEqual([[], []]);
});
