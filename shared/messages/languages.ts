import type { Catalogue } from './message';

/** Each by its own name. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  es: 'Español',
  it: 'Italiano',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** For a list to choose from: the value, its name, and the language that the name is in. */
export const LANGUAGE_CHOICES = LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each], each] as const);

/** All that it takes to speak to the player. */
export interface Wording {
  language: Language;
  /** Nobody chose it, in the settings or by a flag. */
  bySystem: boolean;
  messages: Catalogue;
  /** The locales that numbers and dates are written in. */
  numbers: string;
  dates: string;
}
