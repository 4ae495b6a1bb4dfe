import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** Each line imports only from the lines below it, and never from its neighbours. */
const LAYERS = {
  electron: [
    ['desktop'],
    ['history', 'learn', 'kiosk'],
    ['grading'],
    ['analysis', 'store'],
    ['table'],
    ['engine', 'threads'],
    ['refusals'],
  ],
  renderer: [
    ['shell', 'kiosk'],
    ['table', 'history', 'stats', 'learn', 'analyse', 'settings'],
    ['play', 'review', 'operator'],
    ['coach'],
    ['state'],
    ['felt'],
    ['ui'],
    ['words'],
  ],
};

/** What a layer may import from the top of its process, besides the layers below. */
const alsoAllowed = (folder) => (['felt', 'ui', 'words'].includes(folder) ? [] : ['bridge', 'styles']);

const electron = {
  regex: '^electron(-log)?($|/)',
  message: 'Only main.ts, preload.ts and desktop/ use Electron.',
};
const sqlite = { regex: '^better-sqlite3', message: 'Only store/ talks to SQLite.' };
const node = { regex: '^node:', message: 'The renderer reaches main through bridge.ts.' };
const pinia = { regex: '^pinia', message: 'Stores live in state/.' };
const catalogue = {
  regex: '^@shared/messages/(?!message|phrases|languages|translator|vocabulary)',
  message: 'Main sends the catalogue.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

function packagesBarredFrom(process, folder) {
  if (process === 'renderer')
    return [electron, sqlite, node, catalogue, ...(folder === 'state' ? [] : [pinia])];
  return [...(folder === 'desktop' ? [] : [electron]), ...(folder === 'store' ? [] : [sqlite])];
}

const PURE = ['engine', 'analysis'];
const impure = {
  regex: '^(?!\\.|@shared/)',
  allowTypeImports: true,
  message: 'The rules and the maths stay pure.',
};

const layerRules = Object.entries(LAYERS).flatMap(([process, lines]) =>
  lines.flatMap((line, level) =>
    line.flatMap((folder) => {
      const allowed = [...lines.slice(level + 1).flat(), ...alsoAllowed(folder), '\\.\\./build'].join('|');
      // From a subfolder, one step up is still inside the layer.
      return [1, 2].map((depth) => ({
        files: [`${process}/${folder}/${'*/'.repeat(depth - 1)}*.{ts,vue}`],
        rules: forbid(...packagesBarredFrom(process, folder), ...(PURE.includes(folder) ? [impure] : []), {
          regex: `^(\\.\\./){${depth}}(?!(${allowed})($|/))`,
          message: `${folder}/ imports only from the layers below it.`,
        }),
      }));
    }),
  ),
);

/** Attributes that are read or heard: HTML's own, and our components' props. */
const TEXT_ATTRIBUTES = [
  ...[
    'title',
    'placeholder',
    'alt',
    'aria-label',
    'aria-description',
    'aria-roledescription',
    'aria-valuetext',
  ],
  ...['label', 'text', 'caption'],
];

/** Vue's rule does not look into expressions. This finds words that one yields as it stands, or by a condition. */
const wordsInExpressions = [
  'VElement > VExpressionContainer',
  `VAttribute[key.argument.name=/^(name|${TEXT_ATTRIBUTES.join('|')})$/] > VExpressionContainer`,
].flatMap((shown) =>
  [`${shown} >`, `${shown} > :matches(ConditionalExpression, LogicalExpression) >`].flatMap((within) =>
    [
      'Literal[value=type(string)][value=/[a-z]{2}/i]',
      'TemplateLiteral > TemplateElement[value.raw=/[a-z]{2}/i]',
    ].map((words) => ({
      selector: `${within} ${words}`,
      message: 'Text belongs in shared/messages/.',
    })),
  ),
);

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-undef-components': 'error',
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: [...'()[],.:·+−–×/%'],
          attributes: { '/.+/': TEXT_ATTRIBUTES, '/^(?!slot|transition)/i': ['name'] },
        },
      ],
      'vue/no-restricted-syntax': ['error', ...wordsInExpressions],
    },
  },
  // The type checker knows each process's globals.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['{shared,electron,renderer}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{electron,renderer}/*/**/*.{ts,vue}'],
    rules: forbid({ regex: '.', message: 'Give this folder its place in LAYERS, in eslint.config.js.' }),
  },
  layerRules,
  {
    files: ['electron/*.ts'],
    rules: forbid(sqlite, { regex: '^\\.\\./', message: 'Main never imports the renderer.' }),
  },
  { files: ['renderer/*.ts'], rules: forbid(electron, node, { regex: '^\\.\\./', message: node.message }) },
  {
    files: ['shared/**'],
    rules: forbid({
      regex: '(^|/)(electron|renderer)($|/)|^(node:|vue|pinia)',
      message: 'shared/ runs in both processes.',
    }),
  },
  {
    files: [`electron/{${PURE}}/**`],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['renderer/**'],
    ignores: ['renderer/bridge.ts'],
    rules: { 'no-restricted-properties': ['error', { object: 'window', property: 'blackjack' }] },
  },
);
