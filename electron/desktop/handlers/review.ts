import { ok } from '@shared/result';
import { markRound, requireSeq } from '../../store/rounds';
import { countUngraded } from '../../store/totals';
import type { Session } from '../session';
import type { Handlers } from './handlers';

type ReviewMethod =
  | `history.${'page' | 'count' | 'tables' | 'replay' | 'mark' | 'ungraded'}`
  | `${'statistics' | 'practice'}.${string}`;

export const reviewHandlers = (
  session: () => Pick<Session, 'db' | 'reader' | 'practice'>,
): Handlers<ReviewMethod> => ({
  'history.page': async (request) => ok(await session().reader.call('page', request)),
  'history.count': async (filter) => ok(await session().reader.call('count', filter)),
  'history.tables': async (scope = {}) => ok(await session().reader.call('tables', scope)),
  'history.replay': async ({ id }) => ok(await session().reader.call('replay', id)),
  'history.mark'({ id, ...marks }) {
    markRound(session().db, requireSeq(session().db, id), marks);
    return ok(null);
  },
  'history.ungraded': () => ok(countUngraded(session().db)),

  'statistics.summary': async (scope) => ok(await session().reader.call('statistics', scope)),
  'statistics.leaks': async (scope) => ok(await session().reader.call('leaks', scope)),

  'practice.next': ({ rules, cell, origin }) => session().practice.next(rules, cell, origin),
  'practice.answer': ({ key, action }) => session().practice.answer(key, action),
});
