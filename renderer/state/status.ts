import { type ShallowRef, shallowRef, watch } from 'vue';

export interface Message {
  text: string;
  problem: boolean;
  /** Given where the cause can pass by itself, and the message with it. */
  holds?: () => boolean;
}

export interface TableMessage {
  message: ShallowRef<Message | null>;
  /** Says what went wrong, until the player next does something. */
  complain(text: string): void;
  /** Says what `why` gives, for as long as it gives that. False when it gives no reason. */
  refuses(why: () => string | null): boolean;
}

export function useMessage(): TableMessage {
  const message = shallowRef<Message | null>(null);
  watch(
    () => message.value?.holds?.() === false,
    (over) => over && (message.value = null),
  );
  return {
    message,
    complain: (text) => void (message.value = { text, problem: true }),
    refuses(why) {
      const text = why();
      if (text) message.value = { text, problem: true, holds: () => why() === text };
      return text !== null;
    },
  };
}
