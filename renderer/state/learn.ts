import { type Rules, rulesKey } from '@shared/rules';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { useShell } from './shell';
import { useTable } from './table';

export const LEARN_SECTIONS = ['course', 'drills', 'practice', 'cost'] as const;
export type LearnSection = (typeof LEARN_SECTIONS)[number];

/** Where the player is on the Learn screen. It outlasts a visit to another. */
export const useLearn = defineStore('learn', () => {
  const shell = useShell();
  const table = useTable();
  const section = ref<LearnSection>('course');
  const chosen = shallowRef<Rules | null>(null);

  /** The table being learnt: the one in play, until another is chosen. */
  const rules = computed({
    get: () => chosen.value ?? table.rules,
    set: (next) => (chosen.value = next),
  });
  watch(
    () => rulesKey(table.rules),
    () => (chosen.value = null),
  );

  watch(
    () => shell.practice,
    (practice) => {
      if (!practice) return;
      section.value = 'practice';
      chosen.value = practice.rules;
    },
    { immediate: true, flush: 'sync' },
  );

  function open(to: LearnSection): void {
    shell.go('practice');
    section.value = to;
  }

  return { section, rules, open };
});
