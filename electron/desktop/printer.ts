import { app, type WebContents } from 'electron';
import { cancellation, refused } from '../refusals/refused';
import { writeWhole } from '../store/whole-file';
import { paperFor } from './systems/paper';

/** Puts the page on paper, as its print styles lay it out. */
export class Printer {
  constructor(private readonly page: WebContents) {}

  /** Through the system's own dialog. */
  print(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.page.print({ printBackground: true }, (printed, reason) => {
        if (printed) resolve();
        else
          reject(
            /cancel/i.test(reason) ? cancellation() : refused('not-allowed', 'paper.failed', { reason }),
          );
      });
    });
  }

  async savePdf(path: string): Promise<void> {
    const pdf = await this.page.printToPDF({
      pageSize: paperFor(app.getSystemLocale()),
      printBackground: true,
      generateTaggedPDF: true,
    });
    writeWhole(path, pdf);
  }
}
