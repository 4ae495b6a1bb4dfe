import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { text as allOf } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { appArgs, appEnv, ELECTRON, PROJECT, runCommand, SANDBOX_FLAGS, test } from '../support/app';
import { casePath } from '../support/cases';
import { removeScratchFolders, scratchFolder } from '../support/folders';

test.afterEach(removeScratchFolders);

/** On Windows, Electron prints a line break before anything else. */
const OPENING = process.platform === 'win32' ? '\r\n' : '';

test('--help and --version need no display, and a wrong --kiosk lists the right ones', () => {
  const folder = scratchFolder();
  const { version } = JSON.parse(fs.readFileSync(join(PROJECT, 'package.json'), 'utf8'));
  expect(runCommand(folder, '--version')).toMatchObject({ status: 0, stdout: `${OPENING}${version}\n` });
  expect(runCommand(folder, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--export=FILE'),
  });
  expect(runCommand(folder, '--kiosk=wall')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--kiosk or --kiosk=display'),
  });
  expect(runCommand(folder, '--import')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs a path'),
  });
});

test('--help needs no home folder', () => {
  const env = appEnv({ HOME: '/dev/null', XDG_CONFIG_HOME: undefined, DISPLAY: undefined });
  const { status } = spawnSync(ELECTRON, [...SANDBOX_FLAGS, PROJECT, '--help'], { env, timeout: 40_000 });
  expect(status).toBe(0);
});

test('a history goes in and out, and through an empty folder unchanged', () => {
  const [first, second, files] = [scratchFolder(), join(scratchFolder(), 'new', 'folder'), scratchFolder()];
  const oneLine = (text) => ({
    status: 0,
    stdout: expect.stringMatching(new RegExp(`^${OPENING}${text}.*\n$`)),
  });
  expect(runCommand(first, `--import=${casePath('rounds.jsonl')}`)).toMatchObject(
    oneLine('Imported 250 rounds'),
  );
  expect(runCommand(first, `--export=${join(files, 'a.jsonl')}`)).toMatchObject(
    oneLine('Exported 250 rounds'),
  );
  runCommand(second, `--import=${join(files, 'a.jsonl')}`);
  runCommand(second, `--export=${join(files, 'b.jsonl')}`);
  expect(fs.readFileSync(join(files, 'b.jsonl'), 'utf8')).toBe(
    fs.readFileSync(join(files, 'a.jsonl'), 'utf8'),
  );
});

test('an export replaces a file only with --force, and a misspelt flag does nothing', () => {
  const [folder, file] = [scratchFolder(), join(scratchFolder(), 'mine.jsonl')];
  fs.copyFileSync(casePath('rounds.jsonl'), file);
  expect(runCommand(folder, `--import=${file}`, '--userdata-dir=x')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--userdata-dir=x is not known'),
  });
  expect(runCommand(folder, `--import=${file}`).stdout).toContain('Imported 250 rounds');
  expect(runCommand(folder, `--export=${file}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(runCommand(folder, `--export=${file}`, '--force').stdout).toContain('Exported 250 rounds');
});

test('a failure gives its cause and exits 1', async ({ open }) => {
  const folder = scratchFolder();
  const failure = (cause) => ({ status: 1, stdout: OPENING, stderr: expect.stringMatching(cause) });
  expect(runCommand(folder, `--import=${casePath('refused.jsonl')}`)).toMatchObject(
    failure(/line 1: Double needs/),
  );
  expect(runCommand(folder, `--import=${join(folder, 'absent.jsonl')}`)).toMatchObject(
    failure(/no such file/),
  );
  const { app } = await open(folder);
  expect(runCommand(folder, `--export=${join(folder, 'out.csv')}`)).toMatchObject(failure(/already open/));
  // Windows cannot delete the folder while the app has it open.
  await app.close();
});

test('a refusal is not followed by a complaint from a helper of Chromium’s that was slow to start', async () => {
  test.skip(process.platform !== 'linux', 'Only Linux has those helpers.');
  const command = spawn(ELECTRON, appArgs(scratchFolder(), ['--kiosk=wall']), {
    env: appEnv({ DISPLAY: undefined }),
  });
  const stderr = allOf(command.stderr);
  // The helper that Chromium does not wait for is held until the command has ended.
  let helper;
  while (!helper && command.exitCode === null) {
    helper = Number(spawnSync('pgrep', ['-P', command.pid, '-f', 'no-zygote-sandbox']).stdout);
    await setImmediate();
  }
  const signal = (name) => helper && spawnSync('kill', [`-${name}`, helper]);
  signal('STOP');
  await expect.poll(() => command.exitCode).toBe(1);
  signal('CONT');
  expect(await stderr).toContain('is not a way to run');
  expect(await stderr).not.toContain('Broken pipe');
});
