import { ok } from '@shared/result';
import type { TableView } from '@shared/round';
import type { Analyser } from '../../analysis/analyser';
import { readPreference } from '../../store/preferences';
import type { Table } from '../../table/table';
import { refusalOrBug } from '../log';
import type { Session } from '../session';
import type { Handlers } from './handlers';

/** The cards take a second to land, which is time enough to have the coach ready. */
export const coachWarmer =
  (analyser: Analyser, session: () => Pick<Session, 'db' | 'paused'>) =>
  ({ rules }: TableView): void => {
    setImmediate(() => {
      const { db, paused } = session();
      if (!paused && readPreference(db, 'settings').coach !== 'off')
        analyser.warmUp(rules).catch(refusalOrBug);
    });
  };

interface Needs {
  /** The caller's own: the owner's, or a guest's. */
  table(): Table;
  analyser: Pick<Analyser, 'advise' | 'chart' | 'edge'>;
  warmCoach(table: TableView): void;
}

export const tableHandlers = ({
  table,
  analyser,
  warmCoach,
}: Needs): Handlers<`${'table' | 'coach'}.${string}`> => ({
  'table.view': () => ok(table().view()),
  'table.deal'({ revision, bets }) {
    const reply = table().deal(revision, bets);
    if (reply.ok) warmCoach(reply.value.table);
    return reply;
  },
  'table.act': ({ revision, action, advised }) => table().act(revision, action, advised),
  'table.setRules': ({ revision, rules }) => table().setRules(revision, rules),
  'table.buyIn': ({ revision }) => table().buyIn(revision),
  'table.reset': ({ revision }) => table().reset(revision),

  async 'coach.advise'({ revision }) {
    const asked = table();
    const position = asked.position(revision);
    if (!position.ok) return position;
    const advice = await analyser.advise(position.value);
    // The table may have moved while the worker was thinking.
    const still = asked.position(revision);
    return still.ok ? ok(advice) : still;
  },
  'coach.chart': async ({ rules, latestOnly }) => ok(await analyser.chart(rules, { latestOnly })),
  async 'coach.edge'({ revision }) {
    const shoe = table().nextShoe(revision);
    return shoe.ok ? ok(await analyser.edge(shoe.value.rules, shoe.value.dealt)) : shoe;
  },
});
