import type { LessonId } from '@shared/game/lessons';
import { defineStore } from 'pinia';
import { reactive, ref, watch } from 'vue';
import { useShell } from './shell';
import { useTable } from './table';

export const LEARN_SECTIONS = ['course', 'drills', 'practice', 'cost'] as const;
export type LearnSection = (typeof LEARN_SECTIONS)[number];

/** Where the player is on the Learn screen. It outlasts a visit to another. */
export const useLearn = defineStore('learn', () => {
  const shell = useShell();
  const table = useTable();
  const section = ref<LearnSection>('course');

  watch(
    () => shell.practice,
    (practice) => practice && (section.value = 'practice'),
    { immediate: true, flush: 'sync' },
  );

  function open(to: LearnSection): void {
    shell.go('practice');
    section.value = to;
  }

  const lesson = ref<LessonId | 'first-round' | null>(null);
  const step = ref(0);
  /** Whether each step of the lesson's check was answered rightly. */
  const answers = reactive(new Map<number, boolean>());

  /** Null goes back to the list of lessons. */
  function begin(next: typeof lesson.value): void {
    lesson.value = next;
    step.value = 0;
    answers.clear();
  }
  // A lesson's hands and answers belong to its table.
  watch(
    () => table.rules,
    () => begin(null),
    { flush: 'sync' },
  );

  function leaveFor(to: LearnSection): void {
    begin(null);
    open(to);
  }

  function dealFirstRound(): void {
    open('course');
    begin('first-round');
  }

  return { lesson, step, answers, begin, leaveFor, dealFirstRound, section, open };
});
