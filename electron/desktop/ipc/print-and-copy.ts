import { say } from '@shared/messages/message';
import { ok } from '@shared/ipc/result';
import { copyPicture, copyText } from '../window/clipboard';
import type { FileDialogs } from '../window/file-dialogs';
import { pdfOf, printPage } from '../window/printer';
import type { Handlers } from './handlers';
import { writeWhole } from '../../store/base/whole-file';

export const printAndCopyHandlers = (
  { webContents }: Electron.BrowserWindow,
  dialogs: FileDialogs,
): Handlers<`${'paper' | 'clipboard'}.${string}`> => ({
  'paper.print': async () => ok({ failure: await printPage(webContents) }),
  async 'paper.savePdf'() {
    const path = await dialogs.askToSave(say('paper.saveTitle'), 'chart', 'pdf');
    writeWhole(path, await pdfOf(webContents));
    return ok({ path });
  },
  async 'clipboard.copy'(what) {
    await ('text' in what ? copyText(what.text) : copyPicture(Buffer.from(what.png, 'base64')));
    return ok(null);
  },
});
