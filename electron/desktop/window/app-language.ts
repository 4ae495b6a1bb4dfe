import type { Language, Wording } from '@shared/messages/languages';
import { type Translate, translator } from '@shared/messages/translator';
import { app } from 'electron';
import { localeTag } from '../systems/locale';
import { wordingFor } from './wording';

/** The language that the app speaks just now, in its menus and dialogs and on the page. */
export class AppLanguage {
  readonly translate: Translate = (message) => this.current(message);
  private current: Translate;

  private constructor(
    private flag: string | null,
    public wording: Wording,
  ) {
    this.current = translator(wording);
  }

  static async of(flag: string | null, chosen: Language | null): Promise<AppLanguage> {
    return new AppLanguage(flag, await load(flag, chosen));
  }

  /** Takes up a stored choice, unless `--lang` overrules it. */
  async follow(chosen: Language | null): Promise<void> {
    this.wording = await load(this.flag, chosen);
    this.current = translator(this.wording);
  }

  /** A choice made during the run outranks `--lang`. */
  choose(chosen: Language | null): Promise<void> {
    this.forgetFlag();
    return this.follow(chosen);
  }

  forgetFlag(): void {
    this.flag = null;
  }

  /** What a kiosk speaks, given the operator's choice. `--lang` overrules that too. */
  languageFor(chosen: Language | null): Language {
    return (this.flag === null && chosen) || this.wording.language;
  }

  /** For a kiosk's guest. The app's own language stays. */
  async wordingIn(language: Language): Promise<Wording> {
    return language === this.wording.language ? this.wording : load(null, language);
  }
}

/** The only place that asks, since what the system answers may be no valid tag. */
export const systemLocale = (): string => localeTag(app.getSystemLocale());

const load = (flag: string | null, chosen: Language | null): Promise<Wording> =>
  wordingFor({
    flag,
    chosen,
    system: { languages: app.getPreferredSystemLanguages(), locale: systemLocale() },
  });
