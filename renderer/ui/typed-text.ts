import { type Message, say } from '@shared/messages/message';

// No field has a `maxlength`, which cuts what is pasted without a word.

export const isBlank = (text: string): boolean =>
  /^[\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(text);

/** Characters are counted as the schemas count them. */
export const firstOf = (text: string, most: number): string => [...text].slice(0, most).join('');

/** For a field that takes its first `most` characters at every key, and goes on showing the rest. */
export function overflowOf(text: string, most: number): Message | null {
  const over = [...text].length - most;
  return over > 0 ? say('text.overflow', { over, most }) : null;
}
