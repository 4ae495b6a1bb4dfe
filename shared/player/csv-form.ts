import type { CsvForm } from './history';

/** Where the comma is the decimal mark, spreadsheets expect semicolons between the columns. */
export const csvFormFor = (locale: string): CsvForm =>
  (0.5).toLocaleString(locale).includes(',') ? 'semicolon' : 'comma';
