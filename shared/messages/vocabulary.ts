import { position as de } from './de/position';
import { position as en } from './en/position';
import { position as es } from './es/position';
import { position as fr } from './fr/position';
import { position as it } from './it/position';
import type { Language } from './languages';
import type { Translation } from './message';

/** The one part of every catalogue that the page bundles, since the board reads all languages at once. */
export const VOCABULARY: Record<Language, Translation<typeof en>> = { en, de, fr, es, it };
