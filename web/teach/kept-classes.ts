/** The classes and choices in this browser. Each is stored at every edit, and other tabs follow. */
import { useEffect, useState } from 'preact/hooks';
import { type ClassV1, fromVersion1 } from '../../shared/classroom/class-v1.ts';
import type { Class } from '../../shared/classroom/class.ts';
import { type Moment, newClass, revised } from '../../shared/classroom/revise.ts';
import { today } from '../daily.ts';
import { ownAddress } from '../links.ts';
import { Shelf } from '../storage/shelf.ts';
import { newId } from '../storage/store.ts';
import { type Choices, firstChoices } from './choices.ts';
import type { Say } from './desk.ts';
import { eraseFolders } from './folders.ts';
import { forgetPacks } from './pack-history.ts';

const MOST_UNDONE = 50;

const classShelf = new Shelf<Class>('class:', 2, (old) => fromVersion1(old as ClassV1));
const lastShelf = new Shelf<{ id: string }>('last-class');
/** Only what the teacher changed, so that a seed that was not chosen is new at each visit. */
const choiceShelf = new Shelf<Partial<Choices>>('print');
/** Earlier states of the class that was edited last, and the stamp that the last edit gave it. */
let past: { id: string; stamp: number; states: Class[] } | undefined;

export const moment = (): Moment => ({ now: Date.now(), today: today() });

export interface KeptClasses {
  /** The one in view, which is stored from its first edit. */
  klass: Class;
  all: Class[];
  edit: (change: Partial<Class>) => void;
  /** Stores a class as it is, and shows it. False if it could not be stored. */
  keep: (klass: Class) => boolean;
  show: (id: string) => void;
  /** Nothing if there is no edit to undo, or if another tab has edited the class since. */
  undo: (() => void) | undefined;
  forgetPast: () => void;
  add: () => void;
  wipe: () => Promise<void>;
}

export function storedClass(id: string): Class | undefined {
  return classShelf.get(id);
}

function pastOf({ id, stamp }: Class): Class[] {
  return past?.id === id && past.stamp === stamp ? past.states : [];
}

export function useClasses(t: Say): KeptClasses {
  const stored = (): Class[] =>
    classShelf.all().sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const blank = (): Class => {
    const names = stored().map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(t('classNumber', { number }))) number++;
    return newClass(newId(), t('classNumber', { number }), moment());
  };
  const stateWith = (id = ''): Pick<KeptClasses, 'klass' | 'all'> => ({
    klass: storedClass(id) ?? stored()[0] ?? blank(),
    all: stored(),
  });
  const [{ klass, all }, setState] = useState(() => stateWith(lastShelf.get()?.id));
  useEffect(() => classShelf.watch(() => setState((now) => stateWith(now.klass.id))), [t]);

  function show(id: string): void {
    lastShelf.set({ id });
    setState(stateWith(id));
  }
  function store(next: Class, states: Class[]): boolean {
    past = { id: next.id, stamp: next.stamp, states: states.slice(-MOST_UNDONE) };
    const isKept = classShelf.set(next, next.id);
    show(next.id);
    return isKept;
  }
  function keep(next: Class): boolean {
    const before = storedClass(next.id);
    return store(next, before ? [...pastOf(before), before] : []);
  }
  /** Only what differs from the class in view is laid over the stored one, which may be a moment ahead of it. */
  function edit(change: Partial<Class>): void {
    const before = storedClass(klass.id) ?? klass;
    const fields = Object.entries(change).filter(([key, value]) => value !== klass[key as keyof Class]);
    if (!fields.length) return;
    store(revised(before, { ...before, ...Object.fromEntries(fields) }, moment()), [
      ...pastOf(before),
      before,
    ]);
  }
  function undo(): void {
    const now = storedClass(klass.id) ?? klass;
    const states = pastOf(now);
    if (states.length) store(revised(now, states.at(-1)!, moment()), states.slice(0, -1));
  }
  async function wipe(): Promise<void> {
    await eraseFolders(klass.id);
    forgetPacks(klass.id);
    classShelf.set(undefined, klass.id);
    lastShelf.set(undefined);
    if (!stored().length) choiceShelf.set(undefined);
    setState(stateWith());
  }
  return {
    klass,
    all,
    edit,
    keep,
    show,
    undo: pastOf(klass).length ? undo : undefined,
    forgetPast: () => (past = undefined),
    add: () => keep(blank()),
    wipe,
  };
}

export function useChoices(): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(() => ({
    ...firstChoices(ownAddress(), navigator.language),
    ...choiceShelf.get(),
  }));
  const choose = (change: Partial<Choices>): void => {
    choiceShelf.set({ ...choiceShelf.get(), ...change });
    setChoices((earlier) => ({ ...earlier, ...change }));
  };
  return [choices, choose];
}
