import type { Action } from '@shared/game/actions';
import type { Advice } from '@shared/game/advice';
import { type CasinoPlay, casinoPlays } from '@shared/game/casinos';
import { bestAction, type CellAddress, ranked } from '@shared/game/chart';
import type { RoundView } from '@shared/game/round';
import type { Rules } from '@shared/game/rules';
import { call } from '../../bridge';
import { activeHand } from '../../felt/words';
import { useQuery } from '../../ui/query';
import { t } from '../../words/language';
import { unlikeCasinos } from '../../words/rules';

interface CasinoNotes {
  plays(cell: CellAddress, taught: Action): CasinoPlay[];
  /** Empty where casinos agree with the advice. */
  onHand(advice: Advice, view: RoundView): string;
}

/** Where casinos want another play than a table that is like none of theirs. */
export function useCasinoNotes(rules: () => Rules): CasinoNotes {
  const charts = useQuery(
    () => unlikeCasinos(rules()),
    async (unlike) => {
      const reply = unlike && (await call('coach.casinoCharts'));
      return reply && reply.ok ? reply.value : undefined;
    },
  );
  const plays = (cell: CellAddress, taught: Action, open?: Action[]): CasinoPlay[] =>
    charts.value ? casinoPlays(charts.value, cell, taught, open) : [];

  function onHand({ cell, values }: Advice, view: RoundView): string {
    const hand = activeHand(view);
    const asDealt = !hand || (hand.cards.length === 2 && !hand.split);
    return plays(cell, bestAction(values), asDealt ? undefined : ranked(values).map(([action]) => action))
      .map(({ where, play }) => t('casino.play', { where, play: t(`doing.${play}`) }))
      .join(' ');
  }

  return { plays, onHand };
}
