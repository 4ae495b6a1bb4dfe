import { fail, run, tool } from './run.js';
import { checkSandbox, electronRuntime } from './runtime.js';
import { build, displayPackages, ensureSystemPackages, runOnElectronNode, withDisplay } from './steps.js';

// `npm test -- STEP [ARGS]` runs one step, and hands it the arguments.
const [only, ...args] = process.argv.slice(2);

ensureSystemPackages({
  ...displayPackages,
  xvfb: 'Xvfb',
  xdotool: 'xdotool',
  openbox: 'openbox',
  'x11-utils': 'xwininfo',
  procps: 'pgrep',
  strace: 'strace',
});
const { executable } = electronRuntime();

/** @param {string} project */
function playwright(project) {
  checkSandbox(executable);
  const flags = ['-c', 'build/playwright.config.ts', `--project=${project}`, ...args];
  runOnElectronNode(executable, tool('@playwright/test/cli.js', 'test', ...flags), withDisplay);
}

/** @type {Record<string, () => void>} */
const steps = {
  format: () => run(tool('prettier/bin/prettier.cjs', '--check', '.')),
  lint: () => run(tool('eslint/bin/eslint.js', '--max-warnings=0', '.')),
  types: () => run(tool('vue-tsc/bin/vue-tsc.js')),
  unit: () =>
    runOnElectronNode(executable, tool('vitest/vitest.mjs', 'run', '-c', 'build/vitest.config.ts', ...args)),
  app() {
    build();
    playwright('app');
  },
  // Checks what `npm run package` made, so it runs only when named.
  package: () => playwright('package'),
  // Needs the registry and takes minutes, so it too runs only when named.
  install: () => playwright('install'),
};

if (only && !(only in steps))
  fail(`There is no step "${only}". The steps: ${Object.keys(steps).join(', ')}.`);
for (const name of only ? [only] : ['format', 'lint', 'types', 'unit', 'app']) {
  console.log(`\n== ${name}`);
  steps[name]();
}
