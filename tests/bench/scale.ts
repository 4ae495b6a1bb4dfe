import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { dayOf } from '@shared/player/day';
import { expectOk } from '@shared/ipc/result';
import { CLASSIC, EUROPEAN } from '@shared/game/rules';
import { traceRound } from '../../electron/engine/position';
import { gradeRound } from '../../electron/grading/grade';
import { backUp, databasePath } from '../../electron/store/backup/backups';
import { saveGrades } from '../../electron/store/history/grades';
import { atomically } from '../../electron/store/base/connection';
import { Intake } from '../../electron/store/history/imports';
import { appArgs, appEnv, ELECTRON } from '../support/app';
import { preparedFolder, removeScratchFolders, scratchFolder } from '../support/folders';
import { someRounds } from '../support/history';
import { seeded } from '../support/random';
import { procFigure, timeActions, timedLaunch } from './probes';
import { median, repeated, report, show, timed } from './report';

const SIZES = [100_000, 1_000_000];
/** One sitting a day: one year at the smaller size, ten at the larger. */
const EVENING = { rounds: 274, gapMs: 20_000 };
const NOW = Date.now();

export function fill(db, size, mine = false) {
  const pool = someRounds(20_000)
    .toArray()
    .map((record) => ({ record, traced: expectOk(traceRound(record, record.actions)) }));
  for (const each of pool.toSorted((a, b) => a.record.rules.dealer.localeCompare(b.record.rules.dealer)))
    each.graded = gradeRound(each.record);
  const random = seeded('fill');
  atomically(db, () => {
    const intake = new Intake(db, 'years.jsonl', mine);
    for (let start = 0; start < size; start += 1000) {
      const batch = Array.from({ length: 1000 }, (_, offset) => {
        const { record, traced, graded } = pool[random(pool.length)];
        const ago = size - start - offset;
        const playedAt =
          NOW - Math.floor(ago / EVENING.rounds) * 86_400_000 - (ago % EVENING.rounds) * EVENING.gapMs;
        const id = `${playedAt.toString(36)}-${String(random(2 ** 32)).padStart(16, '0')}`;
        intake.add({ ...record, id, playedAt }, traced);
        return { ...graded, id };
      });
      saveGrades(db, batch);
    }
    intake.finish();
  });
}

const daysAgo = (days) => dayOf(NOW - days * 86_400_000);

/** Some match much, and some nothing, which is the slowest: the whole index is read. */
const FILTERS = [
  { rules: CLASSIC },
  { from: daysAgo(300), to: daysAgo(200) },
  { outcome: 'push' },
  { action: 'hit' },
  { row: 'hard-16', up: 10 },
  { row: 'pair-8', action: 'split' },
  { mistakes: true },
  { starred: true },
  { origin: 'played' },
  { text: 'ärger' },
  { text: 'nowhere' },
  { row: 'hard-20', action: 'split' },
  {
    rules: EUROPEAN,
    from: daysAgo(3600),
    to: daysAgo(1),
    origin: 'imported',
    outcome: 'win',
    action: 'stand',
  },
  {
    rules: EUROPEAN,
    from: '2000-01-01',
    to: daysAgo(0),
    origin: 'imported',
    outcome: 'win',
    row: 'hard-20',
    action: 'split',
  },
];

async function measureApp(folder) {
  const launches = await repeated(6, async () => {
    const running = await timedLaunch(appArgs(folder));
    await running.stop();
    return running.launchMs;
  });
  const { page, stop } = await timedLaunch(appArgs(folder));
  const once = (calls) =>
    page.evaluate(async (list) => {
      const start = performance.now();
      for (const [name, payload] of list) {
        const reply = await window.blackjack.call(name, payload);
        if (!reply.ok) throw new Error(reply.message);
      }
      return performance.now() - start;
    }, calls);
  const time = async (...calls) => median(await repeated(5, () => once(calls)));
  const pageOf = (request) => [
    'history.page',
    { filter: {}, order: 'newest', from: null, direction: 'down', limit: 30, ...request },
  ];

  const sittings = { from: null, direction: 'down', limit: 30 };
  const { value } = await page.evaluate(
    (request) => window.blackjack.call('sittings.page', request),
    sittings,
  );

  const figures = {
    'start-up': median(launches.slice(1)),
    'the first page, with its count': await time(pageOf({}), ['history.count', {}]),
    'the first page of sittings': await time(['sittings.page', sittings]),
    'a review': await time(['sittings.review', { id: value.entries[1].id }]),
    'statistics, with leaks': await time(
      ['statistics.summary', {}],
      ['statistics.leaks', { rules: EUROPEAN }],
    ),
  };
  const queries = [
    pageOf({ direction: 'up' }),
    pageOf({ from: [NOW - 180 * 86_400_000, 0] }),
    pageOf({ order: 'costliest', from: [0, 50_000] }),
    ...FILTERS.flatMap((filter) => [
      pageOf({ filter }),
      pageOf({ filter, order: 'costliest' }),
      ['history.count', filter],
    ]),
  ];
  const timings = await repeated(queries.length, async (index) => ({
    query: queries[index],
    ms: await time(queries[index]),
  }));
  figures['an action at the table'] = median(await page.evaluate(timeActions, 300));
  await stop();
  return { figures, load: loadavg()[0], slowest: timings.toSorted((a, b) => b.ms - a.ms)[0] };
}

/** In user and system mode. Other work on the machine adds far less to this than to the time on the clock. */
function processorSeconds(pid) {
  const [user, system] = fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) / 100;
}

async function measureCommand(folder, flag) {
  let [peak, busy] = [0, 0];
  const ms = await timed(async () => {
    const child = spawn(ELECTRON, appArgs(folder, [flag]), {
      env: appEnv(),
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    while (child.exitCode === null && child.signalCode === null) {
      try {
        peak = procFigure(child.pid, 'status', 'VmHWM');
        busy = processorSeconds(child.pid);
      } catch {
        // It has just ended, or this is not Linux.
      }
      await setTimeout(100);
    }
    if (child.exitCode !== 0) throw new Error(`${flag} failed`);
  });
  return { seconds: ms / 1000, busy, peak, load: loadavg()[0] };
}

async function measure(size) {
  const folder = await preparedFolder({ prepare: (db) => fill(db, size) });
  const bytes = fs.statSync(databasePath(folder)).size / size;
  // Today's backup is made beforehand, as on any launch but the day's first.
  await backUp(folder, 'daily');
  const inApp = await measureApp(folder);
  const file = join(scratchFolder(), 'all.jsonl');
  const commands = {
    export: await measureCommand(folder, `--export=${file}`),
    import: await measureCommand(scratchFolder(), `--import=${file}`),
  };
  removeScratchFolders();
  return { ...inApp, bytes, commands };
}

export async function scale() {
  const [small, large] = await repeated(2, (index) => measure(SIZES[index]));
  const both = (pick, unit) => `${show(pick(small), unit)} → ${show(pick(large), unit)}`;
  report('rounds', SIZES.map((size) => show(size)).join(' → '));
  for (const [name, ms] of Object.entries(large.figures)) {
    const ratio = ms / small.figures[name];
    report(
      name,
      `${both(({ figures }) => figures[name], ' ms')}: ${show(ratio, '×')}`,
      'within 1.5× or 50 ms',
      ratio <= 1.5 || ms < 50,
    );
  }
  report(
    'the slowest page or filter',
    both(({ slowest }) => slowest.ms, ' ms'),
    'within 200 ms',
    large.slowest.ms <= 200,
  );
  report('which was', JSON.stringify(large.slowest.query));
  report(
    'load average',
    both(({ load }) => load),
  );
  report(
    'database size a round',
    both(({ bytes }) => bytes, ' B'),
    'within 1 KB',
    Math.max(small.bytes, large.bytes) <= 1000,
  );
  for (const name of ['export', 'import']) {
    const growth = (figure) => large.commands[name][figure] / small.commands[name][figure];
    report(
      `${name}: time`,
      `${both(({ commands }) => commands[name].seconds, ' s')}: ${show(growth('seconds'), '×')}`,
      'about 10×',
      growth('seconds') <= 12,
    );
    report(
      `${name}: processor time`,
      `${both(({ commands }) => commands[name].busy, ' s')}: ${show(growth('busy'), '×')}`,
    );
    report(
      `${name}: load average`,
      both(({ commands }) => commands[name].load),
    );
    report(
      `${name}: peak memory`,
      `${both(({ commands }) => commands[name].peak, ' MB')}: ${show(growth('peak'), '×')}`,
      'flat, within 1.25×',
      growth('peak') <= 1.25,
    );
  }
}
