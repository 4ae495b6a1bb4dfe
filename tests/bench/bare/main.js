// The floor that the app is measured against: a window, and one insert under the app's own pragmas.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { app, BrowserWindow, ipcMain, Menu } from 'electron';

Menu.setApplicationMenu(null);
const db = new Sqlite(join(app.getPath('userData'), 'bare.sqlite'));
for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'fullfsync = ON']) db.pragma(pragma);
db.exec('CREATE TABLE IF NOT EXISTS calls (at INTEGER) STRICT');
const insert = db.prepare('INSERT INTO calls VALUES (?)');
ipcMain.handle('insert', () => insert.run(Date.now()).changes);

app.whenReady().then(() => {
  const webPreferences = { preload: join(import.meta.dirname, 'preload.cjs'), spellcheck: false };
  new BrowserWindow({ width: 1280, height: 820, webPreferences }).loadFile(
    join(import.meta.dirname, 'index.html'),
  );
});
