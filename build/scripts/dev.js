import { run, tool } from './run.js';
import { electronRuntime, sandboxFlags } from './runtime.js';
import { ensureSystemPackages } from './system-packages.js';

ensureSystemPackages();
const appFlags = [...sandboxFlags, ...process.argv.slice(2)];
run(
  tool(
    'electron-vite/bin/electron-vite.js',
    'dev',
    '--watch',
    '-c',
    'build/vite.config.ts',
    '--',
    ...appFlags,
  ),
  {
    ELECTRON_EXEC_PATH: electronRuntime().executable,
  },
);
