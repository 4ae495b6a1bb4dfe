import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fromJson, ifReadable, salvage } from '../base/checks';
import { type Database, scalar, sql } from '../base/connection';
import { unlessDiskFails } from '../../refusals/errors';
import { dropSpoiltEntries } from './preference-lists';
import { DEFAULTS, type Name, type Preferences, SHAPES } from './preference-shapes';
import { setValueAside } from '../base/set-aside';
import { PRIVATE, writeWhole } from '../base/whole-file';

export type { StoredPin, WindowPlace } from './preference-shapes';

/** Laid over the defaults, so that a new setting needs no migration. */
export function readPreference<Each extends Name>(db: Database, name: Each): Preferences[Each] {
  const json = scalar<string>(db, 'SELECT json FROM preferences WHERE name = ?', name);
  const stored = fromJson(json);
  dropSpoiltEntries(SHAPES[name], stored);
  return { ...DEFAULTS[name], ...salvage(SHAPES[name], stored).fields };
}

export function updatePreference<Each extends Name>(
  db: Database,
  name: Each,
  changes: Partial<Preferences[Each]>,
): Preferences[Each] {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const value = { ...readPreference(db, name), ...Object.fromEntries(given) };
  sql(db, 'INSERT OR REPLACE INTO preferences VALUES (?, ?)').run(name, JSON.stringify(value));
  if ((name === 'pin' || name === 'kiosk') && !db.inTransaction) keepSpare(db);
  return value;
}

interface Row {
  name: Name;
  json: string;
}

const isWhole = <Each extends Name>(name: Each, json: string): boolean =>
  Object.hasOwn(SHAPES, name) && salvage(SHAPES[name], fromJson(json)).whole;

const damagedRows = (db: Database): Row[] =>
  sql<Row>(db, 'SELECT name, json FROM preferences')
    .all()
    .filter(({ name, json }) => !isWhole(name, json));

export const preferencesAreSound = (db: Database): boolean => damagedRows(db).length === 0;

/** Damaged entries leave their lists. Other damaged fields go back to their defaults, or for a kiosk to its spare copy. */
export function mendPreferences(db: Database): void {
  const damaged = damagedRows(db);
  if (damaged.length === 0) return;
  for (const row of damaged) setValueAside(db, 'settings', row);
  const sound = (Object.keys(SHAPES) as Name[]).map((name) => [name, readPreference(db, name)] as const);
  sql(db, 'DELETE FROM preferences').run();
  for (const [name, value] of sound) updatePreference(db, name, value);
  applyKioskSetup(db, readSpare(dirname(db.name)) ?? {});
}

/** A kiosk runs with nobody there to restore it, and must never come back from damage unlocked. */
export type KioskSpare = { [Each in 'pin' | 'kiosk']?: Partial<Preferences[Each]> };

export const sparePath = (folder: string): string => join(folder, 'kiosk.json');

export const readKioskSpare = (db: Database): KioskSpare => ({
  pin: readPreference(db, 'pin'),
  kiosk: readPreference(db, 'kiosk'),
});

export function applyKioskSetup(db: Database, { pin = {}, kiosk = {} }: KioskSpare): void {
  updatePreference(db, 'pin', pin);
  updatePreference(db, 'kiosk', kiosk);
}

const spareText = (folder: string): string | null =>
  ifReadable(() => fs.readFileSync(sparePath(folder), 'utf8'));

export function readSpare(folder: string): KioskSpare | null {
  const spare = fromJson(spareText(folder)) as KioskSpare | null | undefined;
  const [pin, kiosk] = [salvage(SHAPES.pin, spare?.pin), salvage(SHAPES.kiosk, spare?.kiosk)];
  return pin.whole && kiosk.whole ? { pin: pin.fields, kiosk: kiosk.fields } : null;
}

/** Writes the kiosk's setup beside the database as well. */
export function keepSpare(db: Database): void {
  const [folder, text] = [dirname(db.name), JSON.stringify(readKioskSpare(db))];
  // The database has the change, and the next launch tries again.
  if (text !== spareText(folder)) unlessDiskFails(() => writeWhole(sparePath(folder), text, PRIVATE));
}
