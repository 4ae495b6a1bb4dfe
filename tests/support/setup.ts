import { beforeEach } from 'vitest';
import { wordingFor } from '../../electron/desktop/window/wording';

// A page speaks English unless a test says otherwise.
if ('document' in globalThis) {
  const { speak } = await import('../../renderer/words/language');
  const english = await wordingFor({ flag: null, chosen: 'en', system: { languages: [], locale: 'en-US' } });
  beforeEach(() => speak(english));
}
