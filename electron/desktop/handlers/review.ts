import { ok } from '@shared/result';
import { markRound, requireSeq } from '../../store/rounds';
import { countUngraded } from '../../store/totals';
import type { Desktop } from '../desktop';
import type { Handlers } from './handlers';

type ReviewMethod =
  | `history.${'page' | 'count' | 'tables' | 'replay' | 'mark' | 'ungraded'}`
  | `${'statistics' | 'practice'}.${string}`;

export const reviewHandlers = (desktop: Desktop): Handlers<ReviewMethod> => ({
  'history.page': async (request) => ok(await desktop.session.reader.call('page', request)),
  'history.count': async (filter) => ok(await desktop.session.reader.call('count', filter)),
  'history.tables': async (scope = {}) => ok(await desktop.session.reader.call('tables', scope)),
  'history.replay': async ({ id }) => ok(await desktop.session.reader.call('replay', id)),
  'history.mark'({ id, ...marks }) {
    markRound(desktop.db, requireSeq(desktop.db, id), marks);
    return ok(null);
  },
  'history.ungraded': () => ok(countUngraded(desktop.db)),

  'statistics.summary': async (scope) => ok(await desktop.session.reader.call('statistics', scope)),
  'statistics.leaks': async (scope) => ok(await desktop.session.reader.call('leaks', scope)),

  'practice.next': ({ rules, cell, origin }) => desktop.session.practice.next(rules, cell, origin),
  'practice.answer': ({ key, action }) => desktop.session.practice.answer(key, action),
});
