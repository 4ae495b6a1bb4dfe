<script setup lang="ts">
import { X } from '@lucide/vue';
import { useNotices } from '../state/notices';
import { t, word } from '../words/language';

const notices = useNotices();
</script>

<template>
  <div role="alert">
    <div v-if="notices.current" class="notice" :class="{ problem: notices.current.problem }">
      <p>{{ notices.current.sentences.map(word).join(' ') }}</p>
      <button class="button icon plain" :aria-label="t('common.dismiss')" @click="notices.dismiss()">
        <X />
      </button>
    </div>
  </div>
</template>

<style scoped>
.notice {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  padding: 0.2rem 0.5rem 0.2rem 1rem;
  border-left: 0.25rem solid var(--accent);
  background: var(--raised);
  overflow-wrap: anywhere;
  user-select: text;
}

.problem {
  border-color: var(--loss);
  background: #3a1f1d;
}

@media (forced-colors: active) {
  .notice {
    border-bottom: 1px solid;
  }
}
</style>
