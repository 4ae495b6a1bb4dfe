import fs from 'node:fs';
import { startAndAttach } from '../support/processes';
import { ELECTRON } from '../support/app';

/** Starts Electron and leaves it alone until it has drawn. The app's first content is the whole playable table. */
export async function timedLaunch(args, attachAfterMs = 2000) {
  const running = await startAndAttach(ELECTRON, args, { attachAfterMs });
  const painted = await running.page.waitForFunction(() => {
    const [entry] = performance.getEntriesByName('first-contentful-paint');
    return entry && performance.timeOrigin + entry.startTime;
  });
  return { ...running, launchMs: (await painted.jsonValue()) - running.startedAt };
}

export async function processesOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/** By the compositor's own account, so that it counts motion that the page's thread never sees. */
export async function droppedFrames({ browser, page }, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const reports = traceEvents.flatMap(({ args }) => args?.frame_reporter ?? []);
  // One frame can be reported twice, once for each thread.
  const count = (state) =>
    new Set(reports.filter((each) => state.test(each.state)).map((each) => each.frame_sequence)).size;
  const wanted = count(/PRESENTED|DROPPED/);
  if (wanted === 0) throw new Error('The trace holds no frames.');
  return { wanted, dropped: wanted - count(/PRESENTED/) };
}

/** A figure in MB from /proc. Pss shares out the pages that processes have in common. */
export const procFigure = (pid, file, name) =>
  Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(fs.readFileSync(`/proc/${pid}/${file}`, 'utf8'))[1]) /
  1024;

export const memoryOf = (pids) =>
  process.platform === 'linux'
    ? pids.reduce((sum, pid) => sum + procFigure(pid, 'smaps_rollup', 'Pss'), 0)
    : NaN;

/** In the page: times each committed reply of real play, with a breath between as a player leaves. */
export async function timeActions(count) {
  const { call } = window.blackjack;
  const times = [];
  let table = (await call('table.view')).value;
  while (times.length < count || table.round?.turn) {
    const { revision, round } = table;
    const total = round?.hands.find(({ id }) => id === round.turn?.hand)?.score.total;
    const action = round?.turn?.kind === 'insurance' ? 'decline' : total < 15 ? 'hit' : 'stand';
    const start = performance.now();
    const reply = await (round?.turn
      ? call('table.act', { revision, action })
      : call('table.deal', { revision, bets: [0, 100, 0] }));
    times.push(performance.now() - start);
    table = reply.value.table;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return times;
}
