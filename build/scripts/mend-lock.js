// better-sqlite3 ships prebuilt, and says so with `"gypfile": false`. npm leaves that out of the lock file, and so
// an install from the lock runs node-gyp, which wants Python and make. npm does read it there, so it is put back.
import fs from 'node:fs';
import { join } from 'node:path';
import { project } from './run.js';

const file = join(project, 'package-lock.json');
const lock = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : null;
const entry = lock?.packages['node_modules/better-sqlite3'];
if (entry && entry.gypfile !== false) {
  entry.gypfile = false;
  fs.writeFileSync(file, `${JSON.stringify(lock, null, 2)}\n`);
}
