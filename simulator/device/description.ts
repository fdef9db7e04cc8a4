/** What is on the panel, for a host that reads it aloud or steers by it. Words are in the firmware's language. */

/** A paragraph, not broken into the panel's lines. Big text keeps its own line breaks. */
export interface Paragraph {
  text: string;
  /** The right-hand column of a table's row. */
  value?: string;
}

export interface MenuEntry {
  label: string;
  /** A setting's choice, or stars as asterisks. */
  value?: string;
  /** More about it, such as who a level is for. The panel shows the selected entry's. */
  note?: string;
}

interface Page {
  /** The same in every language: "title", "levels", "pause", "finish" and so on. */
  name: string;
  title: string;
  paragraphs: Paragraph[];
  /** News, such as "Memory full: not saved". Never advice on the stick, nor the battery's state. */
  notice?: string;
}

export interface MenuDescription extends Page {
  kind: 'menu';
  entries: MenuEntry[];
  selected: number;
  /** The labels of what one tap to that side opens. */
  left?: string;
  right?: string;
  /** On the pause menu and the finish, unless the maze has none. */
  code?: string;
}

export interface Question {
  text: string;
  /** What fire would answer. */
  isYes: boolean;
}

export interface QuestionDescription extends Page {
  kind: 'question';
  question: Question;
}

/** One of a ring of choices: a factor. */
export interface PickerDescription extends Page {
  kind: 'picker';
  choices: string[];
  selected: number;
}

/** A maze code or initials, a letter at a time. */
export interface SpellerDescription extends Page {
  kind: 'speller';
  alphabet: string;
  /** The letter at every place, also those past the end of a short code. */
  letters: string;
  /** How many of them count now. */
  length: number;
  place: number;
}

/** A notice that goes by itself, or the self-test, which takes every switch. */
export interface PlainDescription extends Page {
  kind: 'plain';
}

export interface MazeDescription {
  kind: 'maze';
  name: string;
  width: number;
  height: number;
  /** Row by row. */
  cells: number[];
  visited: boolean[];
  cursor: number;
  goal: number;
  /** A hint or the solution, in the order of its steps. */
  marked: number[];
  /** With the language's signs. */
  factors: string[];
  /** Such as "easy, two-way". */
  label: string;
  /** The last sum, a refusal or advice. */
  message: Paragraph;
  /** Why a step was refused, such as "35 + 4 = 39, not 38". */
  explanation?: string;
  /** Such as "1:05". None while the Clock setting hides it. */
  clock?: string;
  code?: string;
  /** While one is asked, the stick answers it and makes no move. */
  question?: Question;
}

export type Description =
  | MenuDescription
  | QuestionDescription
  | PickerDescription
  | SpellerDescription
  | PlainDescription
  | MazeDescription;
