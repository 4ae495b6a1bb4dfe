import type { Step } from '@shared/ipc/board';
import type { Hundredths } from '@shared/game/money';
import { computed, reactive, ref } from 'vue';

const MOST_LINES = 8;

interface PlayedLine {
  steps: Step[];
  /** Once it has been played to the end. */
  net: Hundredths | null;
}

export interface Lines {
  all: PlayedLine[];
  current: number;
  /** How many of the current line's steps have been taken. */
  at: number;
  taken: Step[];
  clear(): void;
  goTo(at: number, line?: number): void;
  take(steps: Step[]): void;
}

const startsWith = (line: Step[], start: Step[]): boolean => start.every((step, at) => line[at] === step);

/** The ways that have been tried from one position. Leaving a line part of the way along starts another. */
export function useLines(): Lines {
  const all = ref<PlayedLine[]>([]);
  const [current, at] = [ref(0), ref(0)];
  const steps = computed(() => all.value.at(current.value)?.steps ?? []);
  const taken = computed(() => steps.value.slice(0, at.value));

  function goTo(to: number, line = current.value): void {
    current.value = line;
    at.value = Math.max(0, Math.min(to, steps.value.length));
  }

  function take(more: Step[]): void {
    const path = [...taken.value, ...more];
    if (startsWith(steps.value, path)) return goTo(path.length);
    const known = all.value.findIndex((line) => startsWith(line.steps, path));
    if (known >= 0) return goTo(path.length, known);
    const continued = all.value.findIndex((line) => startsWith(path, line.steps));
    const line = { steps: path, net: null };
    all.value = continued >= 0 ? all.value.with(continued, line) : [...all.value, line].slice(-MOST_LINES);
    goTo(path.length, continued >= 0 ? continued : all.value.length - 1);
  }

  function clear(): void {
    all.value = [];
    goTo(0, 0);
  }

  return reactive({ all, current, at, taken, clear, goTo, take });
}
