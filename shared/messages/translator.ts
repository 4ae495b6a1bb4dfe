import { IntlMessageFormat } from 'intl-messageformat';
import type { Wording } from './languages';
import type { Message, MessageId } from './message';

export type Translate = (message: Message) => string;

/** Each message is parsed when it is first needed, and most never are. */
export function translator({ language, messages, numbers }: Omit<Wording, 'dates' | 'bySystem'>): Translate {
  const parsed = new Map<MessageId, IntlMessageFormat>();
  let numberFormat: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  // Plurals follow the language, while figures are written as everywhere else on the screen.
  const formatters = {
    getNumberFormat: () => (numberFormat ??= new Intl.NumberFormat(numbers)),
    getPluralRules: () => (plurals ??= new Intl.PluralRules(language)),
    getDateTimeFormat: () => new Intl.DateTimeFormat(language),
  };

  return function translate({ id, values }): string {
    if (!values) return messages[id];
    const format =
      parsed.get(id) ?? new IntlMessageFormat(messages[id], language, {}, { formatters, ignoreTag: true });
    parsed.set(id, format);
    const worded = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' ? translate(value) : value,
    ]);
    return format.format(Object.fromEntries(worded)) as string;
  };
}
