import type { Recovery } from '@shared/desktop';
import {
  DEFAULT_KIOSK_SETTINGS,
  DEFAULT_SETTINGS,
  type KioskSettings,
  type Settings,
} from '@shared/settings';
import { type Database, scalar, sql } from './connection';

export interface WindowPlace {
  bounds: { x: number; y: number; width: number; height: number } | null;
  maximized: boolean;
  /** 1 is 100%. */
  zoom: number;
}

export interface StoredPin {
  secret: { salt: string; hash: string } | null;
  wrongTries: number;
  lastTryAt: number;
}

interface Preferences {
  settings: Settings;
  kiosk: KioskSettings;
  pin: StoredPin;
  window: WindowPlace;
  recovery: { pending: Recovery | null };
}

const DEFAULTS: Preferences = {
  settings: DEFAULT_SETTINGS,
  kiosk: DEFAULT_KIOSK_SETTINGS,
  pin: { secret: null, wrongTries: 0, lastTryAt: 0 },
  window: { bounds: null, maximized: false, zoom: 1 },
  recovery: { pending: null },
};

/** Laid over the defaults, so that a new setting needs no migration. */
export function readPreference<Name extends keyof Preferences>(db: Database, name: Name): Preferences[Name] {
  const json = scalar<string>(db, 'SELECT json FROM preferences WHERE name = ?', name);
  return { ...DEFAULTS[name], ...JSON.parse(json ?? '{}') };
}

export function updatePreference<Name extends keyof Preferences>(
  db: Database,
  name: Name,
  changes: Partial<Preferences[Name]>,
): Preferences[Name] {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const value = { ...readPreference(db, name), ...Object.fromEntries(given) };
  sql(db, 'INSERT OR REPLACE INTO preferences VALUES (?, ?)').run(name, JSON.stringify(value));
  return value;
}
