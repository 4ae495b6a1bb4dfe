<script setup lang="ts">
import KioskSection from './KioskSection.vue';
import DataSection from './DataSection.vue';
import PlaySection from './PlaySection.vue';

defineProps<{ version: string; dataFolder: string }>();
</script>

<template>
  <div class="page stack" tabindex="0" role="region" aria-label="Settings" data-home>
    <PlaySection />
    <DataSection />
    <KioskSection />
    <footer class="quiet small">
      <p>European Blackjack {{ version }}, under the MIT licence. Play money only.</p>
      <p>Card faces by Adrian Kennard (CC0). Inter by Rasmus Andersson (SIL Open Font License).</p>
      <p>Your data is in {{ dataFolder }}</p>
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
