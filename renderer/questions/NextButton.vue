<script setup lang="ts">
import { useKeys } from '../ui/keys';
import { keyCap } from '../ui/shortcuts';
import { t } from '../words/language';

/** While it is not `ready`, Space is left to whatever else wants it. */
const props = defineProps<{ ready: boolean; text?: string }>();
const emit = defineEmits<{ next: [] }>();

const next = (): unknown => props.ready && emit('next');
useKeys(() => (props.ready ? { space: next } : {}));
</script>

<template>
  <button
    class="button next"
    :class="ready ? 'primary' : 'unavailable'"
    :aria-disabled="!ready"
    aria-keyshortcuts="Space"
    data-home
    :title="ready ? undefined : t('learn.chooseFirst')"
    @click="next"
  >
    {{ text ?? t('common.next') }} <kbd v-if="ready" aria-hidden="true">{{ keyCap('Space') }}</kbd>
  </button>
</template>

<style scoped>
.next {
  min-width: 9.5rem;
  min-height: 2.8rem;
}
</style>
