import { join } from 'node:path';
import { ESLint } from 'eslint';
import { beforeAll, expect, test } from 'vitest';

const eslint = new ESLint({ cwd: join(import.meta.dirname, '..', '..') });
const broken = async (filePath, text) =>
  (await eslint.lintText(text, { filePath }))[0].messages.map(({ ruleId }) => ruleId);

// The first call loads the plugins.
beforeAll(() => broken('shared/any.ts', ''), 120_000);

test.each([
  ['upward', 'renderer/felt/any.ts', '../state/table', '../ui/keys'],
  ['of a neighbour', 'renderer/stats/any.ts', '../history/ExportDialog.vue', '../rounds/filter'],
  ['upward in main', 'electron/store/any.ts', '../history/list', '../engine/round'],
  ['of a neighbour from a subfolder', 'electron/history/file/any.ts', '../../kiosk/pin', '../../table/state'],
  ['upward among rooms', 'electron/store/history/any.ts', '../repair/audit', '../base/codes'],
  ['upward by the alias', 'shared/game/any.ts', '@shared/ipc/contract', '@shared/messages/message'],
  ['from a room that has no place', 'renderer/felt/new/any.ts', '../layout/stage', './other'],
])('the linter refuses an import %s', async (_, file, refused, allowed) => {
  expect(await broken(file, `import '${refused}';`)).toEqual(['project/layers']);
  expect(await broken(file, `import '${allowed}';`)).toEqual([]);
});

test.each([
  ['<p>Hello</p>', true],
  ['<p title="Hello" />', true],
  ['<input placeholder="Hello" />', true],
  ['<component :is="field" label="Hello" />', true],
  ['<component :is="row" name="Hello" />', true],
  ['<div><slot name="buttons" /></div>', false],
  [`<p>{{ asked ? 'Hello' : name }}</p>`, true],
  ['<p :title="`Hello, ${name}`" />', true],
  [`<p :title="t('common.close')" :class="on ? 'lit' : ''">{{ t('common.done') }} · {{ name }}</p>`, false],
])('%s is bare text: %s', async (markup, bare) => {
  const rules = await broken('renderer/ui/AnyThing.vue', `<template>${markup}</template>`);
  expect(rules).toEqual(bare ? [expect.stringMatching(/no-bare-strings|no-restricted-syntax/)] : []);
});
