import { ok } from '@shared/ipc/result';
import type { Analyser } from '../../analysis/analyser';
import { type Position, positionOf } from '../../engine/position';
import { roundAt } from '../../store/history/round-rows';
import { markRound, requireSeq } from '../../store/history/rounds';
import { sittingOf } from '../../store/history/sitting-rows';
import { sittingInProgress } from '../../store/history/sittings';
import { countUngraded } from '../../store/history/totals';
import type { Session } from '../data/session';
import type { Handlers } from './handlers';

type ReviewMethod =
  | `history.${'page' | 'count' | 'tables' | 'replay' | 'advice' | 'mark' | 'ungraded'}`
  | `${'sittings' | 'statistics'}.${string}`;

export const reviewHandlers = (
  session: () => Pick<Session, 'db' | 'reader' | 'table'>,
  analyser: Pick<Analyser, 'advise'>,
): Handlers<ReviewMethod> => ({
  'history.page': async (request) => ok(await session().reader.call('page', request)),
  'history.count': async (filter) => ok(await session().reader.call('count', filter)),
  'history.tables': async () => ok(await session().reader.call('tables', undefined)),
  'history.replay': async ({ id }) => ok(await session().reader.call('replay', id)),
  async 'history.advice'({ id, decision }) {
    const { db, table } = session();
    const advice = await analyser.advise(positionOf(roundAt(db, requireSeq(db, id), decision)) as Position);
    table.markAdvisedAt(advice.cell);
    return ok(advice);
  },
  'history.mark'({ id, ...marks }) {
    markRound(session().db, requireSeq(session().db, id), marks);
    return ok(null);
  },
  'history.ungraded': () => ok(countUngraded(session().db)),

  'sittings.page': async (request) => ok(await session().reader.call('sittings', request)),
  'sittings.current'() {
    const current = sittingInProgress(session().db, Date.now());
    return ok(current && sittingOf(current));
  },
  'sittings.review': async ({ id }) => ok(await session().reader.call('review', id)),

  'statistics.summary': async (scope) => ok(await session().reader.call('statistics', scope)),
  'statistics.leaks': async (scope) => ok(await session().reader.call('leaks', scope)),
  'statistics.progress': async (table) => ok(await session().reader.call('improvement', table)),
});
