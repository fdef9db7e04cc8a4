import type { VNode } from 'preact';
import type { Child } from '../../shared/journal/journal.ts';
import type { PageWords } from '../words.ts';

/** A child's picture is a place here, so new ones go at the end. All are in iPadOS 15. */
export const PICTURES = Array.from(
  '🙂🐶🐱🦊🐻🐼🐨🐯🦁🐮🐷🐸🐵🐔🐧🦉🦄🐝🦋🐢🐙🐬🐳🦕🐘🦒🦔🐰🍎🍓🍉🌻🌵🌈🌙🚀🚂🚲🎈🎸',
);
const COLOURS = ['sun', 'mint', 'sky', 'coral', 'lilac', 'pink'];

export function nameOf(t: PageWords, child: Pick<Child, 'name'> | undefined): string {
  return child?.name || t('firstPlayer');
}

export function byName<Named extends Pick<Child, 'name'>>(children: Named[]): Named[] {
  return [...children].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** For children who do not read their names yet. */
export function Picture({ picture }: { picture: number }): VNode {
  const look = `picture ${COLOURS[picture % COLOURS.length]}`;
  return <i class={look} aria-hidden="true" data-text={PICTURES[picture % PICTURES.length]} />;
}
