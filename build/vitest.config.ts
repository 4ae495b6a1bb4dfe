import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig, type Plugin } from 'vitest/config';

const root = resolve(import.meta.dirname, '..');

/**
 * Vitest calls a getter at each use of an import, which makes the maths half as slow again. With no circle of
 * imports, each can be read once instead.
 */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  transform: {
    filter: { id: /\/(electron\/(analysis|engine|learn\/cost)|shared\/game|tests\/analysis)\/[\w/-]+\.ts$/ },
    handler: (code) => ({
      code: code.replace(
        /^import (\{[^}]*\}) from ("(?:\.|@shared)[^"]*");/gm,
        (_, names: string, from: string, at: number) =>
          `import * as module${at} from ${from}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
      ),
      map: null,
    }),
  },
};

export default defineConfig({
  root,
  plugins: [vue(), importsReadOnce],
  resolve: { alias: { '@shared': resolve(root, 'shared') } },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 90_000,
    maxWorkers: 2,
  },
});
