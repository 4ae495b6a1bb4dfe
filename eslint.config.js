import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const electron = {
  regex: '^electron(-log)?($|/)',
  message: 'Only main.ts, preload.ts and desktop/ use Electron.',
};
const sqlite = { regex: '^better-sqlite3', message: 'Only store/ talks to SQLite.' };
const desktop = { regex: '/desktop/', message: 'desktop/ wires the rest together, not the other way round.' };
const renderer = { regex: '/renderer/', message: 'The main process never imports the renderer.' };
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/no-undef-components': 'error' },
  },
  // The type checker knows each process's globals.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['{shared,electron,renderer}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['electron/**'], rules: forbid(electron, sqlite, desktop, renderer) },
  { files: ['electron/store/**'], rules: forbid(electron, desktop, renderer) },
  { files: ['electron/{main,preload}.ts', 'electron/desktop/**'], rules: forbid(sqlite, renderer) },
  {
    files: ['shared/**'],
    rules: forbid({ regex: '^(?!\\./|zod/)', message: 'shared/ imports only itself and zod.' }),
  },
  {
    files: ['electron/{engine,analysis}/**'],
    ignores: ['electron/analysis/{worker,analyser}.ts'],
    rules: {
      ...forbid({
        regex: '^(?!\\./|@shared/|\\.\\./engine/)',
        message: 'The rules and the maths stay pure.',
      }),
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['renderer/**'],
    ignores: ['renderer/bridge.ts'],
    rules: {
      ...forbid({
        regex: '(^|/)electron($|/)|^node:',
        message: 'The renderer reaches main through bridge.ts.',
      }),
      'no-restricted-properties': ['error', { object: 'window', property: 'blackjack' }],
    },
  },
);
