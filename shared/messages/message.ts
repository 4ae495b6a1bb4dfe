import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { english } from './en';

export type MessageId = keyof typeof english;

/** A language's text for every message, in ICU MessageFormat. */
export type Catalogue = Record<MessageId, string>;

/** One file of another language's catalogue: it has the ids of the English file, and no others. */
export type Translation<Part> = Record<keyof Part, string>;

/** What is meant, in no language yet. It crosses threads and processes as it is. */
export interface Message {
  id: MessageId;
  values?: Record<string, Value>;
}

/** A message among the values is worded first. */
type Value = string | number | Message;

type ValuesOf<Id extends MessageId> = GetICUArgs<
  (typeof english)[Id],
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: never }
>;

/** The parameters are read off the English text, so a missing one does not compile. */
export type Arguments<Id extends MessageId> = (typeof english)[Id] extends `${string}{${string}`
  ? [values: ValuesOf<Id>]
  : [];

export const say = <Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): Message =>
  values ? { id, values: values as Message['values'] } : { id };
