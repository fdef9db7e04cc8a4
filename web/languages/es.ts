export { page, topics } from '../../words/es.ts';
