import { translator } from '@shared/messages/translator';
import { wordingFor } from '../../electron/desktop/window/wording';

/** As `--lang` gives it, on an American system. */
export const wordingIn = (flag) =>
  wordingFor({ flag, chosen: null, system: { languages: [], locale: 'en-US' } });

/** The page's `t`, for finding things in another language. */
export async function textsIn(flag) {
  const translate = translator(await wordingIn(flag));
  return (id, values) => translate({ id, values });
}
