import { sum } from '@shared/game/money';
import { VEGAS_SHOE } from '@shared/game/rules';
import { weighRound } from '../../electron/grading/grade';
import { flatBet, hiLoBet, shoeRounds } from '../support/counting';
import { report, show } from './report';

const ROUNDS = 2000;

export async function counting() {
  const [flat, hiLo] = [flatBet, hiLoBet].map((betOn) => shoeRounds(VEGAS_SHOE, ROUNDS, betOn));
  // Both meet the same cards, and the term is in proportion to the bet.
  const perBet = flat.map((round) => weighRound({ ...round, net: 0, cost: 0 }).counting / sum(round.bets));
  for (const [name, rounds] of Object.entries({ flat, 'Hi-Lo': hiLo })) {
    // Rounds of one shoe hang together, so the error is taken over shoes.
    const shoes = [];
    rounds.forEach(({ dealt, bets }, index) =>
      shoes.push((dealt ? shoes.pop() : 0) + perBet[index] * sum(bets)),
    );
    const mean = sum(shoes) / shoes.length;
    const error = Math.sqrt(sum(shoes.map((each) => (each - mean) ** 2)));
    const percent = (amount) => show((100 * amount) / sum(rounds.flatMap(({ bets }) => bets)), '%');
    const errors = sum(shoes) / error;
    report(
      `a ${name} bettor’s term, over ${shoes.length} shoes`,
      `${percent(sum(shoes))} ± ${percent(error)} of the bets`,
      name === 'flat' ? 'within 3 standard errors of 0' : 'over 0',
      name === 'flat' ? Math.abs(errors) < 3 : errors > 2,
    );
  }
}
