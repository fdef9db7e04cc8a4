export { page, topics } from '../../words/fr.ts';
