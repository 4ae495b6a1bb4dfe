import { fromJson, salvage } from '../base/checks';
import { type Database, scalar, sql } from '../base/connection';
import { dropSpoiltEntries } from './preference-lists';
import { DEFAULTS, type Name, type Preferences, SHAPES } from './preference-shapes';
import { setValueAside } from '../base/set-aside';

export type { StoredPin, WindowPlace } from './preference-shapes';

/** Those that are stored and sound. */
export function storedFields<Each extends Name>(db: Database, name: Each): Partial<Preferences[Each]> {
  const stored = fromJson(scalar<string>(db, 'SELECT json FROM preferences WHERE name = ?', name));
  dropSpoiltEntries(SHAPES[name], stored);
  return salvage(SHAPES[name], stored).fields;
}

/** Laid over the defaults, so that a new setting needs no migration. */
export const readPreference = <Each extends Name>(db: Database, name: Each): Preferences[Each] => ({
  ...DEFAULTS[name],
  ...storedFields(db, name),
});

function write(db: Database, name: Name, value: object): void {
  sql(db, 'INSERT OR REPLACE INTO preferences VALUES (?, ?)').run(name, JSON.stringify(value));
}

export function updatePreference<Each extends Name>(
  db: Database,
  name: Each,
  changes: Partial<Preferences[Each]>,
): Preferences[Each] {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const value = { ...readPreference(db, name), ...Object.fromEntries(given) };
  write(db, name, value);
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

/** Damaged entries leave their lists. Other damaged fields go back to their defaults. */
export function mendPreferences(db: Database): void {
  const damaged = damagedRows(db);
  if (damaged.length === 0) return;
  for (const row of damaged) setValueAside(db, 'settings', row);
  const sound = (Object.keys(SHAPES) as Name[]).map((name) => [name, storedFields(db, name)] as const);
  sql(db, 'DELETE FROM preferences').run();
  for (const [name, fields] of sound) if (Object.keys(fields).length > 0) write(db, name, fields);
}
