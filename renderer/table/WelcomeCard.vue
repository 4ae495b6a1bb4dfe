<script setup lang="ts">
import { GraduationCap, X } from '@lucide/vue';
import type { Rules } from '@shared/game/rules';
import { t } from '../words/language';
import IconButton from '../ui/IconButton.vue';
import { surprises, unlikeCasinos } from '../words/rules';

defineProps<{ rules: Rules }>();
const emit = defineEmits<{ dismiss: []; learn: [] }>();
</script>

<template>
  <aside class="welcome small" :aria-label="t('welcome.name')">
    <h2 class="caps">{{ t(unlikeCasinos(rules) ? 'welcome.title' : 'welcome.name') }}</h2>
    <IconButton class="plain" :icon="X" :label="t('common.dismiss')" @click="emit('dismiss')" />
    <ul>
      <li v-for="line in surprises(rules)" :key="line">{{ line }}</li>
    </ul>
    <button class="button learn" @click="emit('learn')"><GraduationCap /> {{ t('first.offer') }}</button>
  </aside>
</template>

<style scoped>
.welcome {
  position: absolute;
  top: 0.8rem;
  left: 0.8rem;
  z-index: 40;
  min-width: max(19.5rem, 25%);
  padding: 0.7rem 0.9rem;
  border: 1px solid #e2bd6b55;
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: 0 0.4rem 1.2rem #0007;
}

h2 {
  color: var(--accent);
}

.learn {
  width: 100%;
  margin-top: 0.6rem;
  border-color: var(--accent);
  color: var(--accent-bright);
}

.icon {
  position: absolute;
  top: 0;
  right: 0;
}

ul {
  margin-top: 0.3rem;
  padding-left: 1rem;
}

/* Or the placard's edge shows above it. */
@media (height <= 560px) {
  .welcome {
    top: 0.3rem;
    left: 0.3rem;
  }
}
</style>
