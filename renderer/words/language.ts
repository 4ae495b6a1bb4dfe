import type { Wording } from '@shared/messages/languages';
import { type Arguments, type Message, type MessageId, say } from '@shared/messages/message';
import { translator } from '@shared/messages/translator';
import { computed, shallowRef } from 'vue';

/** Main sends it before the first paint, and again when it changes. Whatever has read it is then drawn anew. */
export const wording = shallowRef<Wording>(null as never);

const translate = computed(() => translator(wording.value));

export function speak(next: Wording): void {
  wording.value = next;
  document.documentElement.lang = next.language;
}

/** Words a message that came from main, or was kept for later. */
export const word = (message: Message): string => translate.value(message);

export const t = <Id extends MessageId>(id: Id, ...values: Arguments<Id>): string => word(say(id, ...values));

/** For a sentence that begins with a value, such as "standing". */
export const capitalised = (text: string): string =>
  text.charAt(0).toLocaleUpperCase(wording.value.language) + text.slice(1);
