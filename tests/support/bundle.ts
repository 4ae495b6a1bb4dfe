import { basename, dirname, join } from 'node:path';
import { build } from 'vite';

const root = join(import.meta.dirname, '..', '..');

/** Builds a script that a process or a worker of its own can run. It goes where it can find better-sqlite3. */
export async function bundle(entry) {
  const name = `${basename(dirname(entry))}-${basename(entry, '.ts')}`;
  const outDir = join(root, 'node_modules', '.cache', 'bundles', name);
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(root, 'shared') } },
    build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: `${name}.mjs` } } },
  });
  return join(outDir, `${name}.mjs`);
}
