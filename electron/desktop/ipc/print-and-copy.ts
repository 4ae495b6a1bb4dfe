import { say } from '@shared/messages/message';
import { ok } from '@shared/ipc/result';
import { copyPicture, copyText } from '../window/clipboard';
import type { FileDialogs } from '../window/file-dialogs';
import type { Printer } from '../window/printer';
import type { Handlers } from './handlers';

export const printAndCopyHandlers = (
  printer: Printer,
  dialogs: FileDialogs,
): Handlers<`${'paper' | 'clipboard'}.${string}`> => ({
  'paper.print': async () => ok({ failure: await printer.print() }),
  async 'paper.savePdf'() {
    const path = await dialogs.askToSave(say('paper.saveTitle'), 'chart', 'pdf');
    await printer.savePdf(path);
    return ok({ path });
  },
  async 'clipboard.copy'(what) {
    await ('text' in what ? copyText(what.text) : copyPicture(Buffer.from(what.png, 'base64')));
    return ok(null);
  },
});
