import { wordingFor } from '../../electron/desktop/window/wording';

/** As `--lang` gives it, on an American system. */
export const wordingIn = (flag) =>
  wordingFor({ flag, chosen: null, system: { languages: [], locale: 'en-US' } });
