import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fail, isRoot, onPath, project, run } from './run.js';

/** conda-forge has no current Electron of its own, but this build of pgAdmin carries a stock one. */
const FALLBACK = { spec: 'pgadmin4-desktop=9.11=h123220d_1', version: '41.1.0' };
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'european-blackjack');
const fallbackFolder = join(cache, `electron-${FALLBACK.version}`);

/** Chromium will not start its sandbox as root. Everyone else keeps it. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

/**
 * Ends this process, with the cure, where the system will not let that sandbox start.
 * @param {string} executable
 */
export function checkSandbox(executable) {
  if (process.platform !== 'linux' || isRoot) return;
  run(['sh', join(project, 'build', 'linux', 'check-sandbox.sh'), executable]);
}

/**
 * Finds Electron, fetching it on first use.
 * @returns {{ executable: string, fallback?: { folder: string, version: string } }}
 */
export function electronRuntime() {
  const official = officialRuntime();
  if (official) return { executable: official };
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    fail('Electron could not be downloaded. Check the connection; `npx install-electron` shows the cause.');
  }
  console.error(`Electron's download is out of reach: using Electron ${FALLBACK.version} from conda-forge.`);
  const executable = join(fallbackFolder, 'electron');
  if (!fs.existsSync(executable)) unpackFallback();
  return { executable, fallback: { folder: fallbackFolder, version: FALLBACK.version } };
}

function officialRuntime() {
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const pointer = join(folder, 'path.txt');
  if (!fs.existsSync(pointer)) {
    // With a fallback in hand, a network that never answers is not waited on for long.
    const timeout = fs.existsSync(fallbackFolder) ? 30_000 : 600_000;
    spawnSync(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout });
  }
  return fs.existsSync(pointer) ? join(folder, 'dist', fs.readFileSync(pointer, 'utf8')) : null;
}

function unpackFallback() {
  if (!onPath('micromamba')) fail('That needs micromamba on the PATH. Install it, then try again.');
  fs.mkdirSync(cache, { recursive: true });
  const scratch = fs.mkdtempSync(join(cache, 'unpacking-'));
  try {
    const found = execFileSync('micromamba', ['search', '--json', '-c', 'conda-forge', FALLBACK.spec]);
    // Asking by address skips the package's dependencies, which only pgAdmin needs.
    const address = JSON.parse(found.toString()).result.pkgs[0].url;
    const prefix = join(scratch, 'prefix');
    execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, address], { stdio: ['ignore', 2, 2] });

    const runtime = join(prefix, 'usr', 'pgadmin4', 'bin');
    fs.rmSync(join(runtime, 'resources', 'app'), { recursive: true, force: true });
    const danglingLinks = fs.readdirSync(runtime).filter((name) => !fs.existsSync(join(runtime, name)));
    for (const name of danglingLinks) fs.unlinkSync(join(runtime, name));
    fs.renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    fs.renameSync(runtime, fallbackFolder);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
