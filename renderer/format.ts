import { type Hundredths, toCredits } from '@shared/money';

let locale: string | undefined;

export function setLocale(tag: string): void {
  try {
    // Linux may report "C", or a modifier as in "de-DE@euro".
    [locale] = Intl.NumberFormat.supportedLocalesOf(tag.split(/[.@]/)[0]);
  } catch {
    locale = undefined;
  }
}

/** Formatters are slow to make, so each is made on first use. */
function numbers(options: Intl.NumberFormatOptions): (value: number) => string {
  let formatter: Intl.NumberFormat | undefined;
  return (value) => (formatter ??= new Intl.NumberFormat(locale, options)).format(value).replace('-', '−');
}

function dates(options: Intl.DateTimeFormatOptions): (time: number) => string {
  let formatter: Intl.DateTimeFormat | undefined;
  return (time) => (formatter ??= new Intl.DateTimeFormat(locale, options)).format(time);
}

function money(options: Intl.NumberFormatOptions): (amount: Hundredths) => string {
  const format = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2, ...options });
  return (amount) => format(toCredits(amount));
}

export const credits = money({ trailingZeroDisplay: 'stripIfInteger' });
export const signedCredits = money({ trailingZeroDisplay: 'stripIfInteger', signDisplay: 'exceptZero' });
/** An expected result, always to the hundredth so that several line up. */
export const expectedCredits = money({ signDisplay: 'exceptZero' });

export const number = numbers({ maximumFractionDigits: 1 });
export const roughly = numbers({ maximumSignificantDigits: 2 });
export const percent = numbers({ style: 'percent' });
export const finePercent = numbers({ style: 'percent', maximumFractionDigits: 1 });

export const longDate = dates({ dateStyle: 'full' });
export const shortDate = dates({ dateStyle: 'medium' });
export const month = dates({ year: 'numeric', month: 'short' });
export const clockTime = dates({ timeStyle: 'short' });
export const dateAndTime = dates({ dateStyle: 'medium', timeStyle: 'short' });

export const counted = (count: number, thing: string): string =>
  `${number(count)} ${thing}${count === 1 ? '' : 's'}`;

/** The class that colours an amount. Its sign says the same without colour. */
export const toneOf = (amount: number): string => (amount > 0 ? 'gain' : amount < 0 ? 'loss' : 'even');
