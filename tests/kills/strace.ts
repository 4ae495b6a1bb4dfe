import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { scratchFolder } from '../support/folders';

/** Every system call that can change a file or a folder. A question mark lets a processor lack it. */
const WRITING_CALLS =
  `open openat openat2 creat write writev pwrite64 pwritev pwritev2 sendfile copy_file_range
  fsync fdatasync truncate ftruncate fallocate rename renameat renameat2 link linkat symlink symlinkat
  unlink unlinkat mkdir mkdirat rmdir chmod fchmod fchmodat chown fchown fchownat`
    .split(/\s+/)
    .map((call) => `?${call}`);

/** Runs a script under strace, and gives its calls on the folder in order, each numbered among those of its kind. */
async function trace(options, script, folder) {
  // Not to a pipe: Node makes the one it shares with strace non-blocking, and lines then get lost.
  const log = join(scratchFolder(), 'calls');
  const command = ['-qq', '-y', '-s0', `--output=${log}`, `--trace=${WRITING_CALLS}`, ...options];
  const child = spawn('strace', [...command, process.execPath, ...script], { stdio: 'inherit' });
  const [code, signal] = await once(child, 'exit');
  const output = fs.readFileSync(log, 'utf8');
  fs.rmSync(log);
  const counts = {};
  const calls = output.split('\n').flatMap((line) => {
    const call = /^(?:\d+ +)?(\w+)\(/.exec(line)?.[1];
    const path = line.split(/["<>]/).find((part) => part.startsWith(folder));
    if (!call || !path) return [];
    const nth = (counts[call] = (counts[call] ?? 0) + 1);
    const onlyReads = call.startsWith('open') && !/O_CREAT|O_TRUNC/.test(line);
    return onlyReads ? [] : { call, nth, file: relative(folder, path), failed: / = -1 /.test(line) };
  });
  const files = output.split(/["<>]/).filter((part) => part.startsWith(folder));
  return { calls, files: [...new Set(files)].map((path) => relative(folder, path)), code, signal };
}

/** Lets the script run to its end, and gives what any of its threads wrote in the folder. */
export async function listWrites(script, folder) {
  const { calls, files, code } = await trace(['--follow-forks'], script, folder);
  if (code !== 0) throw new Error('The script failed when left alone.');
  return calls.map((write) => ({ ...write, files }));
}

/** Runs it again, and kills it as it enters that call, which is then never made. */
export async function killAt({ call, nth, file, files }, script, folder) {
  const paths = files.map((each) => `--trace-path=${join(folder, each)}`);
  const { calls, signal } = await trace(
    [...paths, `--inject=${call}:signal=KILL:when=${nth}`],
    script,
    folder,
  );
  const last = calls.at(-1);
  if (signal !== 'SIGKILL' || last?.call !== call || last.nth !== nth || last.file !== file) {
    throw new Error(`The kill missed: the script ended at ${JSON.stringify(last)}`);
  }
}
