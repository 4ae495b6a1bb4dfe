import { killAtEveryWrite } from '../kills/every-write';
import { SCENARIOS } from '../kills/scenarios';
import { report } from './report';

export async function writes() {
  if (process.platform !== 'linux') return report('a kill at every write', 'needs strace, and so Linux');
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    const { kills, states, faults } = await killAtEveryWrite(name);
    const figures = `${kills} kills, ${faults.length} faults`;
    report(name, figures, 'whole after each', faults.length === 0 && states === scenario.states);
    for (const fault of faults) console.log(`    ${fault}`);
  }
}
