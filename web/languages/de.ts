export { page } from '../../words/de/page.ts';
export { topics } from '../../words/de/topics.ts';
export { play } from '../../words/de/play.ts';
