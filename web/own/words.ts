import { type Remark, remarkText } from '../../shared/maze-files/remarks.ts';
import { mazeFile as deFile } from '../../words/de/maze-file.ts';
import { own as de } from '../../words/de/own.ts';
import { mazeFile as enFile } from '../../words/en/maze-file.ts';
import { own as en } from '../../words/en/own.ts';
import { mazeFile as esFile } from '../../words/es/maze-file.ts';
import { own as es } from '../../words/es/own.ts';
import { mazeFile as frFile } from '../../words/fr/maze-file.ts';
import { own as fr } from '../../words/fr/own.ts';
import type { Language } from '../../words/languages.ts';
import { partWords } from '../words.ts';

export const ownWords = partWords({ en, es, fr, de });

export function remarkIn(language: Language, remark: Remark): string {
  return remarkText(remark, { en: enFile, es: esFile, fr: frFile, de: deFile }[language]);
}
