import fs from 'node:fs';

/**
 * On Linux, Chromium starts helpers before any of our code runs. A quick command can end before they have answered
 * its greeting, and they then print "Broken pipe". A command has no use for them, so it ends them first.
 */
export function endZygotes(): void {
  if (process.platform !== 'linux') return;
  for (const pid of fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    const read = (file: string): string => fs.readFileSync(`/proc/${pid}/${file}`, 'latin1');
    try {
      const ours = read('status').includes(`\nPPid:\t${process.pid}\n`);
      if (ours && read('cmdline').includes('--type=zygote')) process.kill(Number(pid), 'SIGKILL');
    } catch {
      // It has ended since it was listed, or is another user's.
    }
  }
}
