import type { WebContents } from 'electron';
import { cancellation } from '../../refusals/errors';
import { writeWhole } from '../../store/base/whole-file';
import { paperFor } from '../systems/paper';
import { systemLocale } from './app-language';
import { whilePageIsHeld } from './watchdog';

/** Puts the page on paper, as its print styles lay it out. */
export class Printer {
  constructor(private readonly page: WebContents) {}

  /** Through the system's own dialog. Gives the system's reason if it cannot print, as with no print service. */
  async print(): Promise<string | null> {
    const failure = await whilePageIsHeld(
      this.page,
      () =>
        new Promise<string | null>((resolve) =>
          this.page.print({ printBackground: true }, (printed, reason) => resolve(printed ? null : reason)),
        ),
    );
    if (failure && /cancel/i.test(failure)) throw cancellation();
    return failure;
  }

  async savePdf(path: string): Promise<void> {
    const pdf = await this.page.printToPDF({
      pageSize: paperFor(systemLocale()),
      printBackground: true,
      generateTaggedPDF: true,
    });
    writeWhole(path, pdf);
  }
}
