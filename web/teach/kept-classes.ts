/** The classes and choices in this browser. Each is stored at every edit, and other tabs follow. */
import { useEffect, useState } from 'preact/hooks';
import { type Class, newClass, withTasks } from '../../shared/classroom/class.ts';
import { dayOf } from '../daily.ts';
import { Shelf } from '../storage/shelf.ts';
import { newId } from '../storage/store.ts';
import { type Choices, firstChoices } from './choices.ts';
import type { Say } from './desk.ts';
import { eraseFolders } from './folders.ts';

const classShelf = new Shelf<Class>('class:');
const lastShelf = new Shelf<{ id: string }>('last-class');
/** Only what the teacher changed, so that a seed that was not chosen is new at each visit. */
const choiceShelf = new Shelf<Partial<Choices>>('print');

export const today = (): number => dayOf(new Date());

export interface KeptClasses {
  /** The one in view, which is stored from its first edit. */
  klass: Class;
  all: Class[];
  edit: (change: Partial<Class>) => void;
  /** Stores a class, and shows it. */
  show: (klass: Class) => void;
  add: () => void;
  wipe: () => Promise<void>;
}

export function storedClass(id: string): Class | undefined {
  return classShelf.get(id);
}

export function useClasses(t: Say): KeptClasses {
  const stored = (): Class[] =>
    classShelf.all().sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const blank = (): Class => {
    const names = stored().map(({ name }) => name);
    let number = names.length + 1;
    while (names.includes(t('unnamedClass', { number }))) number++;
    return newClass(newId(), t('unnamedClass', { number }));
  };
  const stateWith = (id = ''): Pick<KeptClasses, 'klass' | 'all'> => ({
    klass: storedClass(id) ?? stored()[0] ?? blank(),
    all: stored(),
  });
  const [{ klass, all }, setState] = useState(() => stateWith(lastShelf.get()?.id));
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (!key || key.includes(':class:')) setState((now) => stateWith(now.klass.id));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [t]);

  const show = (shown: Class): void => {
    classShelf.set(withTasks(shown, today()), shown.id);
    lastShelf.set({ id: shown.id });
    setState(stateWith(shown.id));
  };
  async function wipe(): Promise<void> {
    await eraseFolders(klass.id);
    classShelf.set(undefined, klass.id);
    lastShelf.set(undefined);
    if (!stored().length) choiceShelf.set(undefined);
    setState(stateWith());
  }
  const edit = (change: Partial<Class>): void => show({ ...(storedClass(klass.id) ?? klass), ...change });
  return { klass, all, edit, show, add: () => show(blank()), wipe };
}

export function useChoices(site: string | undefined): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(() => ({
    ...firstChoices(site, navigator.language),
    ...choiceShelf.get(),
  }));
  const choose = (change: Partial<Choices>): void => {
    choiceShelf.set({ ...choiceShelf.get(), ...change });
    setChoices((earlier) => ({ ...earlier, ...change }));
  };
  return [choices, choose];
}
