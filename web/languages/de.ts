export { page, topics } from '../../words/de.ts';
