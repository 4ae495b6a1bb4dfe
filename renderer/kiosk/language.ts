import type { KioskStatus } from '@shared/ipc/desktop';
import type { Language, Wording } from '@shared/messages/languages';
import { computed, type ComputedRef, type Ref, ref, watch } from 'vue';
import { call } from '../bridge';
import { speak, wording } from '../words/language';

export interface KioskLanguage {
  current: ComputedRef<Language>;
  /** The seated guest's choice. */
  choose(language: Language): void;
  /** The demonstration has finished a round. */
  nextTurn(): void;
}

/** Keeps the page in the language of whoever is before it. Main's own stays as it is. */
export function useKioskLanguage(status: Ref<KioskStatus>, operatorThere: Ref<boolean>): KioskLanguage {
  const guests = ref(status.value.language);
  const turn = ref(0);
  // So that whoever comes next finds the kiosk in its own language.
  watch(status, ({ language }) => ([guests.value, turn.value] = [language, 0]), { flush: 'sync' });

  const current = computed(() => {
    const { languages, settings, guest } = status.value;
    if (operatorThere.value) return languages[0];
    if (guest) return guests.value;
    return languages[settings.takeTurns ? turn.value % languages.length : 0];
  });

  const known = new Map<Language, Wording>([[wording.value.language, wording.value]]);
  async function follow(language: Language): Promise<void> {
    if (!known.has(language)) {
      const reply = await call('kiosk.wording', { language });
      if (reply.ok) known.set(language, reply.value);
    }
    speak(known.get(current.value) ?? wording.value);
  }
  watch(current, follow, { immediate: true });

  return {
    current,
    choose(language) {
      guests.value = language;
      void call('kiosk.chooseLanguage', { language });
    },
    nextTurn: () => void turn.value++,
  };
}
