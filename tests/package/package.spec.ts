import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { appEnv, PROJECT, SANDBOX_FLAGS } from '../support/app';
import { preparedFolder, removeScratchFolders, scratchFolder } from '../support/folders';
import { startAndAttach } from '../support/processes';

const DIST = join(PROJECT, 'dist');
test.afterEach(removeScratchFolders);
test.setTimeout(300_000);

/** The package, somewhere that has no node_modules above it. */
function unpacked() {
  const folder = scratchFolder();
  const inside = (...path) => join(folder, fs.readdirSync(folder)[0], ...path);
  if (process.platform === 'linux') {
    const archive = fs.readdirSync(DIST).find((name) => name.endsWith('.tar.gz'));
    execFileSync('tar', ['-xzf', join(DIST, archive), '-C', folder]);
  } else {
    const built =
      process.platform === 'win32' ? 'win-unpacked' : process.arch === 'arm64' ? 'mac-arm64' : 'mac';
    fs.cpSync(join(DIST, built), process.platform === 'win32' ? join(folder, 'app') : folder, {
      recursive: true,
      verbatimSymlinks: true,
    });
  }
  return process.platform === 'darwin'
    ? {
        program: inside('Contents', 'MacOS', 'european-blackjack'),
        resources: inside('Contents', 'Resources'),
      }
    : {
        program: inside(`european-blackjack${process.platform === 'win32' ? '.exe' : ''}`),
        resources: inside('resources'),
      };
}

/** Finishes a known round, then plays a shuffled one. The hint and the history need the workers. */
async function expectToPlay(program, flags, env) {
  const folder = await preparedFolder({ round: { cards: '6s 9d 5h Th Kc' } });
  const { page, stop } = await startAndAttach(program, [...flags, `--user-data-dir=${folder}`], { env });
  try {
    const button = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
    await button('Hint').click();
    await expect(button('Double')).toContainText('Best');
    await button('Double').click();
    await expect(page.getByLabel('Bankroll')).toHaveText('1,060');

    await button('Deal').click();
    await expect(button('Deal')).toHaveAttribute('aria-busy', 'true');
    for (const name of ['No insurance', 'Enough']) {
      await expect(button('Deal')).toHaveAttribute('aria-busy', 'false');
      if ((await button(name).count()) && (await button(name).isEnabled())) await button(name).click();
    }
    await button('History').click();
    await expect(page.getByLabel('Matching rounds')).toHaveText('2 rounds');
  } finally {
    await stop();
  }
}

test('the package holds only what runs', () => {
  // Electron's Node reads an asar as a folder.
  const list = (folder) =>
    fs
      .readdirSync(folder)
      .flatMap((name) =>
        fs.statSync(join(folder, name)).isDirectory() ? list(join(folder, name)) : join(folder, name),
      );
  const asar = join(unpacked().resources, 'app.asar');
  const files = list(asar).map((path) => path.slice(asar.length + 1).replaceAll('\\', '/'));
  expect(files.filter((path) => path.endsWith('.node'))).toEqual([
    `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`,
  ]);
  expect(files.filter((path) => /\.(ts|vue|map|c|h|cpp|gyp)$/.test(path))).toEqual([]);
  expect(files.filter((path) => !/^(out\/|package\.json|node_modules\/better-sqlite3\/)/.test(path))).toEqual(
    [],
  );
});

test('the package plays, and its fuses ignore an order to run as Node', async () => {
  await expectToPlay(unpacked().program, SANDBOX_FLAGS, { ELECTRON_RUN_AS_NODE: '1' });
});

for (const source of ['tarball', 'git URL']) {
  test(`installed from a ${source}, the command opens the table`, async () => {
    test.skip(
      process.platform === 'win32',
      'There the command is a batch file, which this test cannot stop.',
    );
    const folder = scratchFolder();
    const npm = (command, cwd) =>
      execSync(`npm ${command}`, { cwd, env: appEnv(), encoding: 'utf8', stdio: 'pipe' });
    const from =
      source === 'tarball'
        ? join(folder, npm(`pack --pack-destination "${folder}"`, PROJECT).trim().split('\n').at(-1))
        : `git+${pathToFileURL(PROJECT)}`;
    fs.writeFileSync(join(folder, 'package.json'), '{}');
    npm(`install "${from}"`, folder);
    await expectToPlay(join(folder, 'node_modules', '.bin', 'european-blackjack'), []);
  });
}
