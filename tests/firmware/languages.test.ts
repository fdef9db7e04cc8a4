import { expect, test } from 'vitest';
import { Screen } from '../../firmware/board/runtime/screen.ts';
import { Alphabet } from '../../firmware/host/alphabet.ts';
import { layOutWords } from '../../firmware/host/lay-out-words.ts';
import { chanceFrom } from '../../shared/engine/chance.ts';
import { LANGUAGES } from '../../words/languages.ts';
import { tapsToChoose } from '../../simulator/device/steering.ts';
import { CATALOGUES } from '../../words/catalogue.ts';
import { handheld as en } from '../../words/en/handheld.ts';
import { Player, mazeFrom } from '../support/player.ts';

const layOut = (catalogue) => layOutWords(catalogue, new Alphabet('fr'), 'words/fr.ts');
const shapeOf = (words) =>
  typeof words === 'string' ? '' : Object.entries(words).map(([name, inner]) => [name, shapeOf(inner)]);

test.each([
  [{ titles: { paused: 'Une très longue pause' } }, /words\/fr.ts: titles.paused: .* does not fit in 14/],
  [{ texts: { aim: 'mot '.repeat(30) } }, /does not fit in 3 lines/],
  [{ lines: { code: 'Le code de ce jeu est {code}' } }, /does not fit/],
  [{ lines: { code: 'Code' } }, /must have the same gaps/],
  [{ entries: { back: 'Cœur' } }, /entries.back: the font has no "œ"/],
  [{ lines: { credit: 'áéíóúñàèùâêîôûäöü' } }, /no place is left/],
])('the build refuses %j', (catalogue, message) => expect(() => layOut(catalogue)).toThrow(message));

test.each(LANGUAGES)('%s has every word', (lang) => expect(shapeOf(CATALOGUES[lang])).toEqual(shapeOf(en)));

const bare = (text) => text.replaceAll('×', 'x').replaceAll('÷', '/').replace(/\s/g, '');

function wordsOf(screen) {
  const {
    title,
    paragraphs = [],
    entries = [],
    question,
    left,
    right,
    notice,
    message,
    explanation,
    clock,
  } = screen;
  return [
    ...(['title', 'home'].includes(screen.name) ? [] : [title]),
    ...paragraphs.map(({ text, value = '' }) => text + value),
    ...entries.map(({ label, value = '' }) => label + value),
    notice ?? entries[screen.selected]?.note,
    ...(screen.kind === 'maze' ? [screen.factors.join(''), message.text, clock] : []),
    ...(question ? [question.text] : [explanation ?? screen.label, left, right]),
  ].filter(Boolean);
}

/** Holds the description to the pixels once on each kind of screen, and takes the way that it has taken least. */
class Tour {
  names = new Set();
  faults = [];
  #visits = new Map();
  #draw = chanceFrom(1);

  constructor(player) {
    this.player = player;
  }

  look() {
    const screen = this.player.device.describe();
    const labels = screen.entries?.map(({ label }) => label);
    const kind = JSON.stringify([
      screen.name,
      screen.kind,
      screen.width,
      labels,
      screen.question?.text,
      screen.title,
      screen.explanation && 1,
    ]);
    if (!this.#visits.has(kind)) {
      this.#visits.set(kind, this.#draw(2));
      this.names.add(screen.name);
      const panel = bare(this.player.text);
      const missing = wordsOf(screen).filter((text) => !panel.includes(bare(text)));
      if (screen.cells && this.player.grid.cells.join() !== screen.cells.join()) missing.push('the cells');
      this.faults.push(...missing.map((text) => `${screen.name}: ${String(text)}`));
    }
    const visits = this.#visits.get(kind);
    this.#visits.set(kind, visits + 1);
    return { screen, visits };
  }

  step() {
    const { screen, visits } = this.look();
    if (screen.kind === 'menu') {
      const ways = [...screen.entries.keys(), ...['left', 'right'].filter((side) => screen[side])];
      const way = ways[visits % ways.length];
      // The panel's own settings would turn the pixels over.
      const isPanel = screen.title === CATALOGUES[this.player.firmware.lang].titles.panel;
      this.player.tap(...(typeof way === 'string' ? [way] : tapsToChoose(screen, isPanel ? 3 : way)));
    } else if (screen.question) this.player.answer(this.#draw(2) ? 'Y' : 'N');
    else if (screen.kind === 'speller' && !(visits % 3)) this.player.tap('up', 'fire', 'fire', 'fire');
    else this.player.tap(screen.kind === 'speller' ? 'left' : 'fire');
  }
}

test.each(LANGUAGES)('in %s, all that each screen describes is on the panel', async (lang) => {
  const maze = mazeFrom('rules: +1 +2 -2 x3 /3\n10 11 33\n50 13 34\n60 14 90\n70 16 80\n40 [17] 30');
  const player = await Player.switchOn({ lang, maze }, { instrument: undefined, seesPlay: true });
  const tour = new Tour(player);
  for (const act of ['down', 'right', 'right', 'down']) tour.look(player.tap(act).wait(300));
  tour.look(player.answer('Y').tap('fire').powerCycle());
  tour.look(player.tap('down').wait(31_000));
  player.answer('N');
  for (const act of ['down', 'down', 'down']) player.tap(act);
  for (let steps = 0; steps < 700; steps++) tour.step();
  const all = Object.keys(Screen).filter((name) => /^[A-Z]/.test(name) && name !== 'None');
  expect(tour.faults).toEqual([]);
  expect(tour.names).toEqual(new Set(all.map((name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase())));
});

test('German writes a size with ×, and a factor with its own sign', async () => {
  const player = (await Player.switchOn({ lang: 'de' })).tap('right').choose('Themen', 'Einmaleins', '7er');
  expect(player.text).toContain('9×12');
  expect(player.choose('klein').status[0]).toContain('·7');
});

test('a French topic is named as schools name it, also where that is long', async () => {
  const player = (await Player.switchOn({ lang: 'fr' })).tap('right').choose('Thèmes', 'Compter');
  expect(player.text).toContain('de 2 en 2');
  expect(player.choose('Retour', 'passer la dizaine', 'petit').status[1]).toBe(
    'passer la dizaine, deux sens',
  );
});
