export const LANGUAGES = ['en', 'es', 'fr', 'de'] as const;

export type Language = (typeof LANGUAGES)[number];

/** How each language's schools write times and divide. Rules hold them as x and /. */
const SIGNS: Record<Language, { times: string; divide: string }> = {
  en: { times: '×', divide: '÷' },
  es: { times: '×', divide: ':' },
  fr: { times: '×', divide: '÷' },
  de: { times: '·', divide: ':' },
};

/** Rules, a factor or a sum, as a child who reads this language writes it. Outside Spain, Spanish has English's signs. */
export function withSigns(text: string, language: Language, region = 'ES'): string {
  const { times, divide } = SIGNS[language === 'es' && region !== 'ES' ? 'en' : language];
  return text.replaceAll('x', times).replaceAll('/', divide);
}

/** The same with a true minus sign, for print. */
export function schoolSigns(text: string, language: Language, region?: string): string {
  return withSigns(text, language, region).replaceAll('-', '−');
}

/** Each in its own language. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};
