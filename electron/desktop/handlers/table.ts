import { ok } from '@shared/result';
import type { TableView } from '@shared/round';
import { app } from 'electron';
import { readPreference, updatePreference } from '../../store/preferences';
import type { Desktop } from '../desktop';
import type { Handlers } from './handlers';

export function tableHandlers(
  desktop: Desktop,
): Handlers<`${'app' | 'settings' | 'table' | 'coach'}.${string}`> {
  const { analyser } = desktop;

  /** The cards take a second to land, which is time enough to have the coach ready. */
  function warmCoach({ rules }: TableView): void {
    setImmediate(() => {
      if (desktop.session.paused || readPreference(desktop.db, 'settings').coach === 'off') return;
      analyser.warmUp(rules).catch((error) => desktop.keeper.answerFailure(error));
    });
  }

  return {
    'app.start'() {
      const { db, kiosk, folder, news } = desktop;
      desktop.news = null;
      const common = { locale: app.getSystemLocale(), settings: readPreference(db, 'settings') };
      if (kiosk) return ok({ ...common, kiosk: kiosk.status() });
      const table = desktop.table.view();
      if (table.round?.turn) warmCoach(table);
      const recovery = readPreference(db, 'recovery').pending;
      return ok({
        ...common,
        kiosk: null,
        table,
        recovery,
        news,
        mended: desktop.keeper.takeMended(),
        version: app.getVersion(),
        dataFolder: folder,
      });
    },
    'settings.update': (changes) => ok(updatePreference(desktop.db, 'settings', changes)),

    'table.view': () => ok(desktop.table.view()),
    'table.deal'({ revision, bets }) {
      const reply = desktop.table.deal(revision, bets);
      if (reply.ok) warmCoach(reply.value.table);
      return reply;
    },
    'table.act': ({ revision, action, advised }) => desktop.table.act(revision, action, advised),
    'table.setRules': ({ revision, rules }) => desktop.table.setRules(revision, rules),
    'table.buyIn': ({ revision }) => desktop.table.buyIn(revision),
    'table.reset': ({ revision }) => desktop.table.reset(revision),

    async 'coach.advise'({ revision }) {
      const { table } = desktop;
      const position = table.position(revision);
      if (!position.ok) return position;
      const advice = await analyser.advise(position.value);
      // The table may have moved while the worker was thinking.
      const still = table.position(revision);
      return still.ok ? ok(advice) : still;
    },
    'coach.chart': async ({ rules }) => ok(await analyser.chart(rules)),
  };
}
