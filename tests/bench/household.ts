import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { PLAYERS } from '@shared/player/players';
import { databasePath } from '../../electron/store/backup/backups';
import { appArgs } from '../support/app';
import { preparedFolder } from '../support/folders';
import { launched } from '../support/household';
import { timedLaunch } from './probes';
import { median, repeated, report, show } from './report';
import { fill } from './scale';

const ROUNDS = 1_000_000;
/** Launches of one and the same folder differ by about this much. */
const NOISE = 1.05;

/** Each of the others gets a copy of the first player's data. */
async function householdOf(size, recipe) {
  const home = await launched(await preparedFolder(recipe));
  for (let number = 2; number <= size; number++)
    fs.copyFileSync(databasePath(home.folder), databasePath(home.folderOf(home.add(`Child ${number}`).id)));
  return home;
}

/** From the request until the next player's table is drawn. */
async function timeSwitch(page, id) {
  const asked = await page.evaluate((to) => {
    void window.blackjack.call('players.switch', { id: to });
    return Date.now();
  }, id);
  // Looking for the new page would slow it down.
  await setTimeout(1500);
  const drawn = await page.waitForFunction((since) => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint && performance.timeOrigin >= since && performance.timeOrigin + paint.startTime;
  }, asked);
  return (await drawn.jsonValue()) - asked;
}

async function switches() {
  const { folder, players } = await householdOf(2, { prepare: (db) => fill(db, ROUNDS) });
  const { page, stop } = await timedLaunch(appArgs(folder));
  const times = await repeated(10, (run) => timeSwitch(page, players[(run + 1) % 2].id));
  await stop();
  const slowest = Math.max(...times);
  const figures = `median ${show(median(times), ' ms')}, slowest of 10 ${show(slowest, ' ms')}`;
  report(`a switch, with ${show(ROUNDS)} rounds on each side`, figures, 'under 500 ms', slowest < 500);
}

async function launches() {
  const homes = [await householdOf(1), await householdOf(PLAYERS.most)];
  // In turns, so that a change in the machine's mood falls on both. The first pair fills the disk cache.
  const times = await repeated(20, async (run) => {
    const running = await timedLaunch(appArgs(homes[run % 2].folder));
    await running.stop();
    return running.launchMs;
  });
  const [one, many] = [0, 1].map((side) => median(times.filter((_, run) => run > 1 && run % 2 === side)));
  const figures = `${show(one, ' ms')} → ${show(many, ' ms')}`;
  report(`a launch, with 1 → ${PLAYERS.most} players`, figures, 'no slower', many <= one * NOISE);
}

export async function household() {
  await switches();
  await launches();
}
