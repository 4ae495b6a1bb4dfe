<script setup lang="ts">
import { t } from '../words/language';
import DataSection from './DataSection.vue';
import KioskSection from './KioskSection.vue';
import LookSection from './LookSection.vue';
import PlaySection from './PlaySection.vue';

defineProps<{ version: string; dataFolder: string }>();
</script>

<template>
  <div class="page stack" tabindex="0" role="region" :aria-label="t('screen.settings')" data-home>
    <PlaySection />
    <LookSection />
    <DataSection />
    <KioskSection />
    <footer class="quiet small">
      <p>{{ t('settings.about', { version }) }}</p>
      <p>{{ t('settings.credits') }}</p>
      <p>{{ t('settings.folder', { folder: dataFolder }) }}</p>
    </footer>
  </div>
</template>

<style scoped>
.page {
  padding-inline: max(1.4rem, 50% - 28rem);
}

footer {
  padding: 0.4rem 1.2rem;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
