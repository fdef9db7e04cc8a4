import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../words/languages.ts';
import { tapsToChoose } from '../../../simulator/device/steering.ts';
import { textView } from '../../../simulator/terminal/text-view.ts';
import { Player } from '../../support/player.ts';

/** English has its signs drawn for x and /. */
const squeezed = (text) => text.replace(/\s/g, '').replaceAll('×', 'x').replaceAll('÷', '/');

function shownBy({ device }) {
  return squeezed(stripVTControlCharacters(textView(device.panel.pixels(), 'none').rows.join('')));
}

function wordsOf(screen) {
  if (screen.kind === 'maze')
    return [screen.factors.join(''), screen.explanation ?? screen.label, screen.message.text];
  const parts = [...screen.paragraphs, ...(screen.entries ?? [])];
  const texts = parts.flatMap(({ text, label, value }) => [text, label, value]);
  return [screen.title, screen.left, screen.right, screen.entries?.[screen.selected].note, ...texts];
}

test.each(LANGUAGES)('in %s, it has every word of the screens for players and practice', async (lang) => {
  const player = await Player.switchOn({ lang });
  const names = new Set();
  const look = () => {
    const [screen, shown] = [player.device.describe(), shownBy(player).toLowerCase()];
    names.add(screen.name);
    expect(
      wordsOf(screen).filter((words) => words && !shown.includes(squeezed(words).toLowerCase())),
    ).toEqual([]);
  };
  /** A number is the place of a menu entry. */
  const go = (...steps) => {
    for (const step of steps) {
      player.tap(...(Number.isInteger(step) ? tapsToChoose(player.device.describe(), step) : [step]));
      look();
    }
  };
  go('left', 1, 'up', 'fire', 'fire', 'fire');
  go('right', 1, 0, 5, 0);
  player.tap(player.refusedDirection ?? 'up');
  go('fire', 'right', 'right', 5);
  expect([...names]).toEqual(
    expect.arrayContaining(['players', 'title', 'topics', 'play', 'pause', 'progress']),
  );
});

test('it stays readable with the panel upside down', async () => {
  const player = (await Player.switchOn()).choose('Levels', 'starter');
  const upright = shownBy(player).replace(/0:\d\d$/, '');
  player.tap('fire').choose('Settings', 'Panel', 'Upside down');
  expect(shownBy(player)).toContain('>Upsidedownyes');
  expect(shownBy(player.tap('down', 'down', 'fire', 'up', 'fire', 'fire'))).toContain(upright);
});
