import { join } from 'node:path';
import { caseLines } from '../support/cases';
import { scratchFolder } from '../support/folders';
import { NAMES_ITS_CAUSE, readOrRefuse, RUNS, spoiltFiles } from '../support/fuzz';
import { seeded } from '../support/random';
import { repeated, report, show, timed } from './report';

const FILES = 100_000;
const GROWTH = 8;

export async function fuzz() {
  const path = join(scratchFolder(), 'in.jsonl');
  const counts = { imported: 0, refused: 0, unexplained: 0 };
  for (const bytes of spoiltFiles(seeded('a long fuzz'), FILES)) {
    const outcome = await readOrRefuse(path, bytes);
    counts[
      typeof outcome === 'number' ? 'imported' : NAMES_ITS_CAUSE.test(outcome) ? 'refused' : 'unexplained'
    ]++;
  }
  report(`${show(FILES)} spoilt files`, JSON.stringify(counts), 'none unexplained', counts.unexplained === 0);

  // Each run alone, and inside each kind of field, where it must stay under the limit of a line.
  const [line] = caseLines('rounds.jsonl');
  const inside = (field) => (text) =>
    line.replace(field, (start) => start + JSON.stringify(text).slice(1, -1));
  const shapes = [
    { size: 250_000, wrap: (text) => text },
    ...['"playedAt":"', '"cards":["', '"dealer":"', '"id":"'].map((field) => ({
      size: 1200,
      wrap: inside(field),
    })),
  ];
  let worst = { ratio: 0 };
  for (const { size, wrap } of shapes) {
    for (const run of RUNS) {
      const [small, large] = await repeated(2, async (step) => {
        const bytes = Buffer.from(wrap(run.repeat((size * GROWTH ** step) / run.length)));
        return Math.min(...(await repeated(5, () => timed(() => readOrRefuse(path, bytes)))));
      });
      if (large / small > worst.ratio) worst = { ratio: large / small, run };
    }
  }
  report(
    `time for ${GROWTH}× the input, at worst`,
    `${show(worst.ratio, '×')}, for a run of ${JSON.stringify(worst.run)}`,
    'linear, within 1.5×',
    worst.ratio <= 1.5 * GROWTH,
  );
}
