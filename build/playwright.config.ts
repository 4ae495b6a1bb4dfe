import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../test-results',
  tsconfig: '../tsconfig.json',
  reporter: 'list',
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  projects: [
    { name: 'app', testDir: '../tests/e2e', testMatch: '*.spec.ts' },
    { name: 'package', testDir: '../tests/package', testMatch: 'package.spec.ts' },
    { name: 'install', testDir: '../tests/package', testMatch: 'install.spec.ts', fullyParallel: true },
  ],
});
