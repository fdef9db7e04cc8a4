import { type Remark, remarkText } from '../../shared/maze-files/remarks.ts';
import { mazeFile as deFile, own as de } from '../../words/de.ts';
import { mazeFile as enFile, own as en } from '../../words/en.ts';
import { mazeFile as esFile, own as es } from '../../words/es.ts';
import { type Translate, translator } from '../../words/fill.ts';
import { mazeFile as frFile, own as fr } from '../../words/fr.ts';
import type { Language } from '../../words/languages.ts';

export function ownWords(language: Language): Translate<typeof en> {
  return translator({ en, es, fr, de }, language);
}

export function remarkIn(language: Language, remark: Remark): string {
  return remarkText(remark, { en: enFile, es: esFile, fr: frFile, de: deFile }[language]);
}
