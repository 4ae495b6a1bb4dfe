import fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { KioskMode } from '@shared/settings';
import { app } from 'electron';
import { KIOSK_FLAGS } from './flags';

/** Starts this copy of the app as a kiosk at login, on this data folder; null stops that. */
export function setLoginItem(mode: KioskMode | null): void {
  // An AppImage and a portable build run from a temporary folder, and name their real file here.
  const path = process.env.APPIMAGE ?? process.env.PORTABLE_EXECUTABLE_FILE ?? process.execPath;
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    `--user-data-dir=${app.getPath('userData')}`,
    KIOSK_FLAGS[mode ?? 'play'],
  ];
  if (process.platform === 'win32') {
    return app.setLoginItemSettings({
      openAtLogin: mode !== null,
      path,
      args: args.map((each) => `"${each}"`),
    });
  }
  // Login items on macOS take no arguments, hence a launch agent.
  const { file, text } = (process.platform === 'darwin' ? launchAgent : autostartEntry)([path, ...args]);
  if (mode === null) return fs.rmSync(file, { force: true });
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

interface LoginFile {
  file: string;
  text: string;
}

function autostartEntry(command: string[]): LoginFile {
  // The Desktop Entry Specification escapes twice: once for the argument, once for the line.
  const quote = (part: string): string =>
    `"${part.replace(/["`$\\]/g, '\\$&')}"`
      .replaceAll('\\', '\\\\')
      .replaceAll('%', '%%')
      .replaceAll('\n', '\\n');
  return {
    file: join(
      process.env.XDG_CONFIG_HOME || join(homedir(), '.config'),
      'autostart',
      'european-blackjack.desktop',
    ),
    text: `[Desktop Entry]\nType=Application\nName=European Blackjack kiosk\nExec=${command.map(quote).join(' ')}\n`,
  };
}

function launchAgent(command: string[]): LoginFile {
  const label = 'org.european-blackjack.kiosk';
  const strings = command.map(
    (part) => `<string>${part.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</string>`,
  );
  return {
    file: join(homedir(), 'Library', 'LaunchAgents', `${label}.plist`),
    text: `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>Label</key><string>${label}</string>
<key>ProgramArguments</key><array>${strings.join('')}</array>
<key>RunAtLoad</key><true/>
<key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
</dict></plist>
`,
  };
}
