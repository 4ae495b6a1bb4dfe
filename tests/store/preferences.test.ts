import { LESSONS } from '@shared/game/lessons';
import { CLASSIC, EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { CUSTOM_TABLES } from '@shared/player/settings';
import { expect, test } from 'vitest';
import { mendPreferences, preferencesAreSound, readPreference } from '../../electron/store/state/preferences';
import { untoldDamage } from '../../electron/store/base/set-aside';
import { freshDatabase } from '../support/database';

async function holding(name, value) {
  const { db } = await freshDatabase();
  db.prepare('INSERT OR REPLACE INTO preferences VALUES (?, ?)').run(name, JSON.stringify(value));
  return db;
}

async function mended(name, value) {
  const db = await holding(name, value);
  expect(preferencesAreSound(db)).toBe(false);
  mendPreferences(db);
  expect(preferencesAreSound(db)).toBe(true);
  expect(untoldDamage(db)).toEqual([{ part: 'settings', count: 1 }]);
  return readPreference(db, name);
}

const TABLES = Array.from({ length: CUSTOM_TABLES.most }, (_, at) => ({
  name: `Table ${at}`,
  rules: CLASSIC,
}));

test.each([
  ['an impossible rule', { name: 'Five', rules: { ...CLASSIC, decks: 5 } }],
  ['a misspelt rule', { name: 'Typo', rules: { ...CLASSIC, dacks: 6 } }],
  ['no name', { name: '', rules: CLASSIC }],
  ['no rules', { name: 'Bare' }],
  ['nothing at all', null],
])('a named table with %s is the only one set aside', async (_, spoilt) => {
  expect(await mended('settings', { muted: true, customTables: TABLES.with(7, spoilt) })).toMatchObject({
    muted: true,
    customTables: TABLES.toSpliced(7, 1),
  });
});

test('a list that is too long loses only what is over', async () => {
  const customTables = [...TABLES, { name: 'One more', rules: EUROPEAN }];
  expect((await mended('settings', { customTables })).customTables).toEqual(TABLES);
});

test('a spoilt lesson costs that lesson, and a spoilt table the lessons of that table', async () => {
  const passed = LESSONS.slice(0, 3);
  const tables = [
    { rules: EUROPEAN, passed: passed.with(1, 'no such lesson') },
    { rules: { ...CLASSIC, dealer: 7 }, passed },
    { rules: VEGAS_SHOE, passed },
  ];
  expect((await mended('course', { tables })).tables).toEqual([
    { rules: EUROPEAN, passed: passed.toSpliced(1, 1) },
    tables[2],
  ]);
});

test('a spoilt language leaves the others on offer in the kiosk', async () => {
  const db = await holding('kiosk', { offered: ['de', 'f?', 'it'] });
  expect(readPreference(db, 'kiosk').offered).toEqual(['de', 'it']);
});
