import { randomInt } from 'node:crypto';
import { bestAction } from '@shared/game/chart';
import type { DemonstrationStep } from '@shared/ipc/desktop';
import { CREDIT, type Hundredths } from '@shared/game/money';
import { ok, type Result } from '@shared/ipc/result';
import type { TableView } from '@shared/game/round';
import type { Rules } from '@shared/game/rules';
import type { Analyser } from '../analysis/analyser';
import { freshTable } from '../table/state';
import { Table } from '../table/table';

const BETS = [5, 10, 10, 15, 20, 25, 30, 50, 75, 100].map((credits) => credits * CREDIT);

/**
 * Outside these it starts again with its next shoe. It must afford the best play until then, which can be eight
 * doubled hands, and its bankroll must not grow for weeks.
 */
const BANKROLL = { least: 20_000 * CREDIT, first: 40_000 * CREDIT, most: 80_000 * CREDIT };

/** A table that stores nothing. */
const passingTable = (rules: Rules, bankroll: Hundredths): Table =>
  new Table(freshTable(rules, bankroll), () => undefined);

function variedBets(): Hundredths[] {
  const boxes = randomInt(1, 8);
  return [1, 2, 4].map((bit) => (boxes & bit ? BETS[randomInt(BETS.length)] : 0));
}

/** Real rounds, played by the analyser, one move each time it is asked. */
export class Demonstration {
  private table: Table;

  constructor(
    private readonly rules: Rules,
    private readonly analyser: Pick<Analyser, 'advise'>,
  ) {
    this.table = passingTable(rules, BANKROLL.first);
  }

  view(): TableView {
    return this.table.view();
  }

  async step(): Promise<Result<DemonstrationStep>> {
    const { revision, bankroll, shoe } = this.table.view();
    const position = this.table.position(revision);
    const advice = position.ok ? await this.analyser.advise(position.value) : null;
    if (shoe.gone === 0 && (bankroll < BANKROLL.least || bankroll > BANKROLL.most)) {
      this.table = passingTable(this.rules, BANKROLL.first);
    }
    const reply = advice
      ? this.table.act(revision, bestAction(advice.values))
      : this.table.deal(this.table.view().revision, variedBets());
    return reply.ok ? ok({ ...reply.value, advice }) : reply;
  }
}
