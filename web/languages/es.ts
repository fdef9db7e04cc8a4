export { page } from '../../words/es/page.ts';
export { topics } from '../../words/es/topics.ts';
