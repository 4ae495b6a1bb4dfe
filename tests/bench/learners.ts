import { cellKey } from '@shared/game/chart';
import { sum } from '@shared/game/money';
import { EUROPEAN, VEGAS_SHOE } from '@shared/game/rules';
import { chartFor } from '../../electron/analysis/chart';
import { typicalFrequencies } from '../../electron/learn/hands/frequencies';
import { optionsIn } from '../../electron/learn/hands/habits';
import { openDatabase } from '../../electron/store/folder/data-folder';
import { meanAndError } from '../analysis/shoes';
import { scratchFolder } from '../support/folders';
import { pick, seeded } from '../support/random';
import { answerIn, optionsFor, runsOn } from '../support/training';
import { repeated, report, show } from './report';

/**
 * The model of forgetting, which is not to be tuned. Each hand is learnt apart, from the verdict on it. The chance of
 * recalling it halves with every half-life since. A recall lengthens the half-life, the more so the less likely it
 * was; a failure halves it, but not below the first. What is not recalled is guessed, better actions being likelier.
 */
const MODEL = { firstHalfLifeDays: 3, growth: 4, guessingScale: 0.15 };

const MONTH = { days: 30, questionsADay: 30, learners: 8 };
const [DAY, A_QUESTION] = [86_400_000, 12_000];
const START = new Date(2026, 0, 1, 19).getTime();
const share = (random) => random(2 ** 32) / 2 ** 32;

function guesses(options) {
  const weights = options.map(([, value]) => Math.exp(value / MODEL.guessingScale));
  return weights.map((weight) => weight / sum(weights));
}

class Learner {
  traces = new Map();

  constructor(random) {
    this.random = random;
  }

  recall(cell, [[play]], now) {
    const trace = this.traces.get(`${cellKey(cell)} ${play}`);
    return trace ? 2 ** (-(now - trace.at) / trace.halfLife) : 0;
  }

  answer(cell, options, now) {
    const [key, chance] = [`${cellKey(cell)} ${options[0][0]}`, this.recall(cell, options, now)];
    const [recalled, before] = [share(this.random) < chance, this.traces.get(key)?.halfLife ?? 0];
    const halfLife = recalled
      ? before * (1 + MODEL.growth * (1 - chance))
      : Math.max(MODEL.firstHalfLifeDays * DAY, before / 2);
    this.traces.set(key, { at: now, halfLife });
    let mark = share(this.random);
    return options[
      recalled
        ? 0
        : Math.max(
            0,
            guesses(options).findIndex((each) => (mark -= each) < 0),
          )
    ][0];
  }

  /** In bets per 100 rounds. */
  cost(spots, now) {
    const guessed = (options) =>
      sum(guesses(options).map((each, at) => each * (options[0][1] - options[at][1])));
    return (
      100 *
      sum(
        spots.map(
          ({ cell, options, often }) => often * (1 - this.recall(cell, options, now)) * guessed(options),
        ),
      )
    );
  }
}

/** The real queue on a real database. A run is begun again, or ended, to make the day's number. */
async function byToday(rules, random) {
  const db = await openDatabase(scratchFolder());
  db.pragma('synchronous = OFF');
  let run;
  return {
    async ask(learner, now, isLast) {
      const runs = runsOn(db, now, random);
      if (!run?.hand) run = await runs.start({ rules, kind: 'today' });
      run = await answerIn(runs, run, learner.answer(run.hand.view.turn.cell, optionsFor(run.hand), now));
      if (isLast && run.hand) run = await runs.end({ kind: 'today', step: run.step });
    },
    close: () => db.close(),
  };
}

const byChance = (draw) => ({
  ask(learner, now) {
    const { cell, options } = draw();
    learner.answer(cell, options, now);
  },
});

async function costAfterMonth(spots, seed, teacherFor) {
  const [learner, teacher] = [
    new Learner(seeded(`learner ${seed}`)),
    await teacherFor(seeded(`teacher ${seed}`)),
  ];
  for (let day = 0; day < MONTH.days; day++)
    for (let asked = 1; asked <= MONTH.questionsADay; asked++)
      await teacher.ask(learner, START + day * DAY + asked * A_QUESTION, asked === MONTH.questionsADay);
  teacher.close?.();
  return learner.cost(spots, START + MONTH.days * DAY);
}

export async function learners() {
  for (const [name, rules] of Object.entries({ 'the default table': EUROPEAN, 'Las Vegas': VEGAS_SHOE })) {
    const chart = chartFor(rules);
    const spots = typicalFrequencies(rules, chart).map((spot) => ({
      ...spot,
      options: optionsIn(chart, spot.cell, spot.open),
    }));
    const asDealt = (random) => {
      let mark = share(random) * sum(spots.map(({ often }) => often));
      return spots.find(({ often }) => (mark -= often) < 0) ?? spots[0];
    };
    const measure = async (teacherFor) =>
      meanAndError(await repeated(MONTH.learners, (seed) => costAfterMonth(spots, seed, teacherFor)));
    const inBets = ({ mean, error }) => `${show(mean)} ± ${show(error)} bets per 100 rounds`;
    const today = await measure((random) => byToday(rules, random));
    report(`${name}: untaught`, `${show(new Learner().cost(spots, START))} bets per 100 rounds`);
    report('  after a month of Today', inBets(today));
    const others = {
      'random hands of the chart': (random) => byChance(() => pick(random, spots)),
      'random hands as a shoe deals them': (random) => byChance(() => asDealt(random)),
    };
    for (const [way, teacherFor] of Object.entries(others)) {
      const other = await measure(teacherFor);
      const ratio = today.mean / other.mean;
      report(`  of ${way}`, `${inBets(other)}: Today costs ${show(ratio, '×')}`, 'a third', ratio <= 1 / 3);
    }
  }
}
