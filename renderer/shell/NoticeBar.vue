<script setup lang="ts">
import { X } from '@lucide/vue';
import { useNotices } from '../state/notices';
import IconButton from '../ui/IconButton.vue';
import { t, word } from '../words/language';

const notices = useNotices();
</script>

<template>
  <div role="alert">
    <div v-if="notices.current" class="notice" :class="{ problem: notices.current.problem }">
      <p class="small" tabindex="0">{{ notices.current.sentences.map(word).join(' ') }}</p>
      <IconButton class="plain" :icon="X" :label="t('common.dismiss')" @click="notices.dismiss()" />
    </div>
  </div>
</template>

<style scoped>
/* It lies on the top bar: in the gap after the screens' buttons, and over the buttons beyond if that is too narrow. */
.notice {
  position: fixed;
  z-index: 10;
  inset: 0 max(0px, min(anchor(--gap right), anchor(--screens right) - 32rem)) auto anchor(--screens right);
  display: flex;
  align-items: center;
  width: fit-content;
  min-height: 2.7rem;
  padding-left: 0.7rem;
  border-left: 0.25rem solid var(--accent);
  background: var(--raised);
  overflow-wrap: anywhere;
  user-select: text;
}

p {
  max-height: 60vh;
  margin-block: 0.25rem;
  overflow-y: auto;
  line-height: 1.2;
}

/* A long one hangs down, but over a screen with cards only while it is being read. */
:has(> main [role='img']) .notice p:not(:hover, :focus) {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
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
