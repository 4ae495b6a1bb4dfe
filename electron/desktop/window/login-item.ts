import fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import type { KioskMode } from '@shared/player/settings';
import { app } from 'electron';
import { loginEntry } from '../systems/login';

/** Starts this copy of the app as a kiosk at login, on this data folder; null stops that. */
export function setLoginItem(mode: KioskMode | null): void {
  const folders = {
    home: homedir(),
    data: app.getPath('userData'),
    app: app.isPackaged ? null : app.getAppPath(),
  };
  const entry = loginEntry(process, folders, mode ?? 'play');
  if ('args' in entry) return app.setLoginItemSettings({ ...entry, openAtLogin: mode !== null });
  if (mode === null) return fs.rmSync(entry.file, { force: true });
  fs.mkdirSync(dirname(entry.file), { recursive: true });
  fs.writeFileSync(entry.file, entry.text);
}
