import { CHANNELS } from '@shared/channels';
import { type Access, CONTRACT, type MethodName } from '@shared/contract';
import { type Refusal, refuse, type Result } from '@shared/result';
import { firstProblem } from '@shared/schemas';
import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { Desktop } from './desktop';
import { dataHandlers } from './handlers/data';
import type { Handlers } from './handlers/handlers';
import { kioskHandlers } from './handlers/kiosk';
import { reviewHandlers } from './handlers/review';
import { tableHandlers } from './handlers/table';
import { ORIGIN } from './security';

/** What still works while a job is the one writer: enough to draw the page, and to cancel. */
const WHILE_PAUSED: MethodName[] = ['app.start', 'table.view', 'coach.advise', 'coach.chart', 'job.cancel'];

function mayCall({ kiosk }: Desktop, access: Access): boolean {
  if (access === 'anyone') return true;
  if (!kiosk) return access !== 'kiosk';
  if (access === 'player') return kiosk.guest !== null;
  return access === 'kiosk' || (access === 'operator' && kiosk.unlocked);
}

/** The one door from the renderer: it checks the sender, the right to call, and the payload. */
export function listenForCalls(desktop: Desktop): void {
  const handlers: Handlers = {
    ...tableHandlers(desktop),
    ...reviewHandlers(desktop),
    ...dataHandlers(desktop),
    ...kioskHandlers(desktop),
  };

  const isOurPage = ({ senderFrame }: IpcMainInvokeEvent): boolean =>
    senderFrame === desktop.window.native.webContents.mainFrame && senderFrame.origin === ORIGIN;

  const forbidden = (): Refusal =>
    refuse('forbidden', `That is ${desktop.kiosk ? 'not available in' : 'only for'} kiosk mode.`);

  ipcMain.handle(
    CHANNELS.call,
    async (event, called: unknown, payload: unknown): Promise<Result<unknown>> => {
      if (!isOurPage(event)) return refuse('forbidden', 'Only the app’s own page may call it.');
      if (typeof called !== 'string' || !Object.hasOwn(CONTRACT, called)) {
        return refuse('bad-request', `There is no method named ${String(called).slice(0, 40)}.`);
      }
      const name = called as MethodName;
      if (!mayCall(desktop, CONTRACT[name].access)) return forbidden();
      try {
        const parsed = CONTRACT[name].payload.safeParse(payload);
        if (!parsed.success)
          return refuse('bad-request', `Not accepted. ${firstProblem(parsed.error, payload)}.`);
        return await desktop.keeper.guarded<Result<unknown>>(() => {
          // A guest may have left while the call waited for a mend.
          if (!mayCall(desktop, CONTRACT[name].access)) return forbidden();
          return desktop.session.paused && !WHILE_PAUSED.includes(name)
            ? refuse('busy', 'The table is paused until the work on the history is done.')
            : handlers[name](parsed.data as never);
        });
      } catch (error) {
        return desktop.keeper.answerFailure(error);
      }
    },
  );
}
