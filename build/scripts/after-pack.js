import { rmSync } from 'node:fs';
import { join } from 'node:path';

/**
 * electron-builder drops Electron's sample app from a runtime it downloads, but not from one it is handed.
 * @param {import('electron-builder').AfterPackContext} context
 */
export default function afterPack({ appOutDir }) {
  rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
}
