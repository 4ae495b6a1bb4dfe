<script setup lang="ts">
import { Star } from '@lucide/vue';
import type { Hundredths } from '@shared/money';
import type { Action } from '@shared/round';
import { keyCap, keyOf } from '../ui/shortcuts';
import { expectedCredits } from '../words/format';
import { t } from '../words/language';

defineProps<{
  action: Action;
  name: string;
  /** Why it is not available, or null. */
  blocked: string | null;
  /** Deaf for a moment, but not dimmed, so that the bar does not flicker at every card. */
  resting: boolean;
  aside?: string;
  worth?: Hundredths;
  best?: boolean;
  primary?: boolean;
  compact?: boolean;
}>();
const emit = defineEmits<{ press: [doubled: boolean] }>();
</script>

<template>
  <button
    class="button action"
    :class="{ primary, best, compact, unavailable: blocked }"
    :aria-disabled="Boolean(blocked) || resting"
    :aria-busy="resting"
    :aria-keyshortcuts="keyOf(action)"
    :title="blocked ?? undefined"
    @click="emit('press', $event.detail > 1)"
  >
    <span class="name">
      {{ name }} <small v-if="aside">{{ aside }}</small>
    </span>
    <kbd aria-hidden="true">{{ keyCap(keyOf(action)) }}</kbd>
    <span v-if="worth !== undefined" class="worth figures">
      <template v-if="best"
        ><Star /> <span class="word">{{ t('play.best') }}</span></template
      >
      {{ expectedCredits(worth) }}
    </span>
  </button>
</template>

<style scoped>
.action {
  position: relative;
  flex-direction: column;
  gap: 0.05rem;
  height: var(--bar-height, 3.5rem);
  padding: 0 0.3rem;
}

.compact {
  flex-direction: row;
  gap: 0.5rem;
  height: 2.4rem;
  padding: 0 0.8rem;
}

.name {
  font-size: 1.02rem;
  font-weight: 700;
}

small {
  font-size: 0.68rem;
  font-weight: 400;
}

.best {
  border-color: var(--gain);
  box-shadow: 0 0 0 1px var(--gain);
}

/* On the button's edge, so that nothing inside it moves when advice appears. */
.worth {
  position: absolute;
  top: -0.75rem;
  z-index: 41;
  display: flex;
  align-items: center;
  gap: 0.25em;
  padding: 0 0.55em;
  border-radius: 1em;
  background: #414f4a;
  color: var(--text);
  font-size: 0.82rem;
  font-weight: 700;
}

.best .worth {
  background: var(--gain);
  color: var(--ground);
}

.worth svg {
  fill: currentColor;
  font-size: 0.75em;
}

@media (width < 1000px) and (orientation: landscape) {
  .name {
    font-size: 0.9rem;
  }

  small {
    display: none;
  }

  /* The star says it, and the label stays within its button. A screen reader still hears the word. */
  .word {
    position: absolute;
    font-size: 0;
  }

  .worth {
    padding: 0 0.4em;
    font-size: var(--tiny);
  }
}

@media (forced-colors: active) {
  .worth {
    border: 1px solid;
    background: Canvas;
  }

  .best {
    border: 3px solid Highlight;
  }

  .best .worth {
    background: Highlight;
    color: HighlightText;
    forced-color-adjust: none;
  }
}
</style>
