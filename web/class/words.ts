import { pupil as de } from '../../words/de/pupil.ts';
import { pupil as en } from '../../words/en/pupil.ts';
import { pupil as es } from '../../words/es/pupil.ts';
import { pupil as fr } from '../../words/fr/pupil.ts';
import { partWords } from '../words.ts';

export const pupilWords = partWords({ en, es, fr, de });
