/** Puts what the probe sees into plain words and data. A test holds it to the pixels on every screen. */
import { Look, Style } from '../../firmware/board/paint/looks.ts';
import { Screen } from '../../firmware/board/runtime/screen.ts';
import type { Snapshot } from '../../firmware/board/runtime/snapshot.ts';
import type { Paragraph as BoardParagraph } from '../../firmware/board/runtime/view.ts';
import type { Probe } from '../../firmware/host/assemble.ts';
import { hasVisited } from '../../shared/engine/game.ts';
import { goalOf } from '../../shared/engine/maze.ts';
import type { Description, MazeDescription, Paragraph, Question } from './description.ts';

/** A copy with its properties' own names again, and without its functions. */
function withLongNames(value: unknown, names: Probe['names']): unknown {
  if (Array.isArray(value)) return value.map((item) => withLongNames(item, names));
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([short, member]) => [names[short] ?? short, withLongNames(member, names)]),
  );
}

class Describer {
  constructor(
    private readonly seen: Snapshot,
    private readonly characters: Probe['characters'],
  ) {}

  description(): Description {
    const { view, selected, screen, game } = this.seen;
    const name = Screen[screen ?? Screen.None].replace(/\B[A-Z]/g, '-$&').toLowerCase();
    if (view.showsMaze) return this.maze(name);
    const page = {
      name,
      title: this.words(view.title ?? ''),
      paragraphs: (view.body ?? []).filter(({ text }) => text).map((paragraph) => this.paragraph(paragraph)),
      notice: this.optional(view.notice),
    };
    if (view.entries) {
      const entries = view.entries.map(({ label, aside, note, confirm }) => ({
        label: this.words(label),
        value: this.optional(aside),
        note: confirm ? undefined : this.optional(note),
      }));
      const code = screen === Screen.Pause || screen === Screen.Finish ? game.code || undefined : undefined;
      const [left, right] = [view.left, view.right].map((side) => this.optional(side?.label));
      return { kind: 'menu', ...page, entries, selected, left, right, code };
    }
    if (view.question) return { kind: 'question', ...page, question: this.question()! };
    if (view.choices)
      return { kind: 'picker', ...page, choices: view.choices.map((choice) => this.words(choice)), selected };
    if (!view.spelling) return { kind: 'plain', ...page };
    const { alphabet, letters, place, text } = view.spelling;
    const spelt = Array.from(letters, (letter) => alphabet[letter]).join('');
    // The first paragraph is the letters themselves.
    const paragraphs = page.paragraphs.slice(1);
    return { kind: 'speller', ...page, paragraphs, alphabet, letters: spelt, length: text.length, place };
  }

  private maze(name: string): MazeDescription {
    const { game, marked, message, messageLook, label, explanation, clock } = this.seen;
    const { width, height, cells, rules } = game.maze;
    return {
      kind: 'maze',
      name,
      width,
      height,
      cells: Array.from(cells),
      visited: Array.from(cells, (_, cell) => hasVisited(game, cell) > 0),
      cursor: game.cursor,
      goal: goalOf(game.maze),
      marked: Array.from(marked),
      factors: this.words(rules).split(' '),
      label: this.words(label),
      message: this.paragraph({ text: message, style: messageLook }),
      explanation: this.optional(explanation),
      clock: clock.trim() || undefined,
      code: game.code || undefined,
      question: this.question(),
    };
  }

  private question(): Question | undefined {
    const { view, selected } = this.seen;
    return view.question
      ? { text: this.paragraph({ text: view.question }).text, isYes: selected > 0 }
      : undefined;
  }

  private paragraph({ text, style = Look.Text, aside }: BoardParagraph): Paragraph {
    const isBig = (style & Style.Big) > 0;
    return {
      // Only small text is broken into lines to fit the panel.
      text: isBig ? this.words(text) : this.words(text).replaceAll('\n', ' '),
      value: this.optional(aside),
    };
  }

  private optional(text: string | undefined): string | undefined {
    return text ? this.words(text) : undefined;
  }

  /** In English, the letter x does for the sign on the panel, and / is drawn as ÷. */
  private words(text: string): string {
    const { characters } = this;
    const signed = characters.x
      ? text
      : text.replace(/[a-z]+/gi, (word) => (word === 'x' ? '×' : word)).replaceAll('/', '÷');
    return Array.from(signed, (character) => characters[character] ?? character).join('');
  }
}

export function describe(seen: unknown, { names, characters }: Probe): Description {
  return new Describer(withLongNames(seen, names) as Snapshot, characters).description();
}
