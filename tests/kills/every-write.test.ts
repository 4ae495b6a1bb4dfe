import { afterEach, expect, test } from 'vitest';
import { removeScratchFolders } from '../support/folders';
import { killAtEveryWrite } from './every-write';
import { SCENARIOS } from './scenarios';
import { THOROUGH } from '../support/thorough';

afterEach(removeScratchFolders);

/** Where the folder passes from one state to the next: a file takes its place, a commit is synced, or a log goes. */
const TURNING_POINT = /^rename|sync blackjack\.sqlite-wal$|^unlink\w* blackjack\.sqlite-(wal|journal)$/;

const turningPoints = (writes) =>
  writes.filter(({ call, file, failed }) => !failed && TURNING_POINT.test(`${call} ${file}`));

/** The short form: every third, and the last, after which the work is done. */
const someOf = (points) => points.filter((_, at) => THOROUGH || at % 3 === 0 || at === points.length - 1);

// `npm run bench -- writes` leaves none out.
test.for(Object.keys(SCENARIOS))(
  'after a kill at the turning points of %s, a start finds the data whole',
  { timeout: 120_000 },
  async (name, { skip }) => {
    skip(process.platform !== 'linux', 'It kills with strace, which only Linux has.');
    const { faults, states } = await killAtEveryWrite(name, (writes) => someOf(turningPoints(writes)));
    expect(faults).toEqual([]);
    expect(states).toBe(SCENARIOS[name].states);
  },
);
