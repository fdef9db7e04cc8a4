export { page } from '../../words/de/page.ts';
export { topics } from '../../words/de/topics.ts';
