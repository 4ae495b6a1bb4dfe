import { refAutoReset } from '@vueuse/core';
import { t } from '../words/language';
import './press-guard.css';

/** Longer than the gap in a double tap or a bounced key; shorter than reading a card and deciding. */
const GUARD_MS = 400;
const REFUSAL_SHOWS_MS = 600;

/** A control goes by its key, so two buttons that share a key are one control. */
export interface PressGuard {
  /** False for a repeat. `doubled` marks the later clicks of what the system takes for a double click. */
  admit(control: string, doubled?: boolean): boolean;
  /** Shows on the control that its press was not taken. */
  refuse(control: string): void;
  holds(control: string): boolean;
  /** For the button's `data-refused`. */
  refusal(control: string): string | undefined;
}

/**
 * Deal both starts a round and draws a card, so a second press of one control straight after the first
 * is taken for part of it. Animation cannot be relied on for this: it may be instant.
 */
export function usePressGuard(): PressGuard {
  const held = refAutoReset<string | null>(null, GUARD_MS);
  const refused = refAutoReset<string | null>(null, REFUSAL_SHOWS_MS);
  return {
    admit(control, doubled = false) {
      const repeat = doubled || held.value === control;
      refused.value = repeat ? control : null;
      if (!repeat) held.value = control;
      return !repeat;
    },
    refuse: (control) => void (refused.value = control),
    holds: (control) => held.value === control,
    refusal: (control) => (refused.value === control ? t('play.tooSoon') : undefined),
  };
}
