import { english } from '@shared/messages/en';
import { type Language, LANGUAGES, type Wording } from '@shared/messages/languages';
import type { Catalogue } from '@shared/messages/message';

/** English is always at hand, for logs and scripts. Another language is read only when it is in use. */
const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => english,
  de: async () => (await import('@shared/messages/de')).german,
  fr: async () => (await import('@shared/messages/fr')).french,
  es: async () => (await import('@shared/messages/es')).spanish,
  it: async () => (await import('@shared/messages/it')).italian,
};

/** The tag that Android and Chromium also use for padded English. */
const PSEUDO = 'en-xa';

export interface Wishes {
  /** From `--lang`. */
  flag: string | null;
  /** From Settings. */
  chosen: Language | null;
  /** The system's languages, the favourite first, and the valid tag of its numbers and dates. */
  system: { languages: string[]; locale: string };
}

const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => language === tag.toLowerCase().split(/[-_.@]/)[0]);

export async function wordingFor({ flag, chosen, system }: Wishes): Promise<Wording> {
  const wanted = flag === null ? [chosen ?? [], system.languages].flat() : [flag];
  const language = wanted.map(languageOf).find(Boolean) ?? 'en';
  const messages =
    flag?.toLowerCase() === PSEUDO
      ? (await import('@shared/messages/pseudo')).padded(english)
      : await CATALOGUES[language]();
  const { locale } = system;
  const dates = languageOf(locale) === language ? locale : language;
  // English is read the world over, by people who write numbers their own way.
  const numbers = language === 'en' ? locale : dates;
  return { language, bySystem: flag === null && chosen === null, messages, numbers, dates };
}
