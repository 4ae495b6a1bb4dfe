<script setup lang="ts">
import { useKeys } from '../../ui/keys';
import { keyCap } from '../../ui/shortcuts';
import { t } from '../../words/language';

/** While it is not `ready`, Space is left to whatever else wants it. */
const { ready } = defineProps<{ ready: boolean; resting?: boolean; text?: string }>();
const emit = defineEmits<{ next: [] }>();

const next = (): unknown => ready && emit('next');
useKeys(() => (ready ? { space: next } : {}));
</script>

<template>
  <button
    class="button next"
    :class="ready ? 'primary' : 'unavailable'"
    :aria-disabled="!ready || resting"
    aria-keyshortcuts="Space"
    data-home
    :title="ready ? undefined : t('learn.chooseFirst')"
    @click="next"
  >
    {{ text ?? t('learn.next') }} <kbd v-if="ready" aria-hidden="true">{{ keyCap('Space') }}</kbd>
  </button>
</template>

<style scoped>
.next {
  min-width: 9.5rem;
  min-height: 2.8rem;
}
</style>
