import { launch } from '../support/app';
import { preparedFolder } from '../support/folders';
import { playImpatiently } from '../support/presses/impatient';
import { apart, museum, owner } from '../support/presses/players';
import { report } from './report';

const PRESSES = 600;

export async function presses() {
  for (const [who, recipe, ...flags] of [
    ['the owner, at normal speed', owner({ speed: 'normal' })],
    ['the owner, at instant speed', owner({ speed: 'instant' })],
    ['a guest at free play', museum('free'), '--kiosk'],
    ['a guest in the challenge', museum('challenge'), '--kiosk'],
  ]) {
    const game = await launch(await preparedFolder(recipe), apart(...flags));
    const played = await playImpatiently(game, { seed: who, count: PRESSES }).finally(() => game.app.close());
    const faults = [...played.faults, ...game.errors];
    const figures = `${played.presses} presses, ${played.moves} moves, ${faults.length} faults`;
    report(who, figures, 'no fault', faults.length === 0);
    for (const fault of faults) console.log(`    ${fault}`);
  }
}
