export { page } from '../../words/fr/page.ts';
export { topics } from '../../words/fr/topics.ts';
