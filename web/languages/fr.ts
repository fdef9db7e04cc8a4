export { page } from '../../words/fr/page.ts';
export { topics } from '../../words/fr/topics.ts';
export { play } from '../../words/fr/play.ts';
