import type { WebContents } from 'electron';
import { cancellation } from '../../refusals/errors';
import { paperFor } from '../systems/paper';
import { systemLocale } from './app-language';
import { whilePageIsHeld } from './watchdog';

/** Through the system's own dialog. Gives the system's reason if it cannot print, as with no print service. */
export async function printPage(page: WebContents): Promise<string | null> {
  const failure = await whilePageIsHeld(
    page,
    () =>
      new Promise<string | null>((resolve) =>
        page.print({ printBackground: true }, (printed, reason) => resolve(printed ? null : reason)),
      ),
  );
  if (failure && /cancel/i.test(failure)) throw cancellation();
  return failure;
}

export const pdfOf = (page: WebContents): Promise<Buffer> =>
  page.printToPDF({ pageSize: paperFor(systemLocale()), printBackground: true, generateTaggedPDF: true });
