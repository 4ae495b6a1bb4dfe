import type { Message } from '@shared/messages/message';
import { type ShallowRef, shallowRef, watch } from 'vue';

interface Remark {
  says: Message;
  problem: boolean;
  /** Given where the cause can pass by itself, and the remark with it. */
  holds?: () => boolean;
}

export interface Status {
  remark: ShallowRef<Remark | null>;
  /** Says what went wrong, until the player next does something. */
  complain(says: Message): void;
  /** Says what `why` gives, for as long as it gives that. False when it gives no reason. */
  refuses(why: () => Message | null): boolean;
}

export function useStatus(): Status {
  const remark = shallowRef<Remark | null>(null);
  watch(
    () => remark.value?.holds?.() === false,
    (over) => over && (remark.value = null),
  );
  return {
    remark,
    complain: (says) => void (remark.value = { says, problem: true }),
    refuses(why) {
      const says = why();
      if (says)
        remark.value = { says, problem: true, holds: () => JSON.stringify(why()) === JSON.stringify(says) };
      return says !== null;
    },
  };
}
