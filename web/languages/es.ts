export { page } from '../../words/es/page.ts';
export { topics } from '../../words/es/topics.ts';
export { play } from '../../words/es/play.ts';
