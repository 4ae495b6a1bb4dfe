import { setTimeout } from 'node:timers/promises';
import { Jobs } from './jobs';
import type { Listener } from './session';

export type Audience = Pick<Listener, 'emit'>;

/** An upgrade that is over by then is not worth a dialog. */
const UNSEEN_MS = 500;

/** Upgrades the folder's database in a worker. If that takes long, it asks for a window to show the progress in. */
export async function upgradeInWorker(
  folder: string,
  showWindow: () => Promise<Audience> | undefined,
): Promise<void> {
  let window: Audience | undefined;
  const jobs = new Jobs(folder, (progress) => window?.emit('job', progress));
  const upgraded = jobs.showWhile('upgrade', () => jobs.run('upgrade'));
  if (await Promise.race([upgraded, setTimeout(UNSEEN_MS, true)])) window = await showWindow();
  await upgraded;
}
