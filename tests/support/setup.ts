import { beforeEach, vi } from 'vitest';
import { wordingFor } from '../../electron/desktop/window/wording';

// Enough of Electron for main's modules to load. The real package would set about downloading its binary.
vi.mock('electron', () => ({
  app: { isPackaged: true, commandLine: { getSwitchValue: () => '' }, getSystemLocale: () => 'en-US' },
}));

// A page speaks English unless a test says otherwise.
if ('document' in globalThis) {
  const { speak } = await import('../../renderer/words/language');
  const english = await wordingFor({ flag: null, chosen: 'en', system: { languages: [], locale: 'en-US' } });
  beforeEach(() => speak(english));
}
