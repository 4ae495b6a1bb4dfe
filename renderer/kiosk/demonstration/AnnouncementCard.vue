<script setup lang="ts">
import type { Announcement } from './programme';

defineProps<{ announcement: Announcement }>();
</script>

<template>
  <div class="announcement" role="status">
    <div class="plate">
      <h2 v-if="announcement.title">{{ announcement.title }}</h2>
      <p v-if="announcement.figure" class="figure figures">{{ announcement.figure }}</p>
      <p :class="announcement.figure ? 'quiet' : 'text'">{{ announcement.text }}</p>
      <p v-if="announcement.aside" class="rider">{{ announcement.aside }}</p>
    </div>
  </div>
</template>

<style scoped>
.announcement {
  position: absolute;
  inset: 0;
  z-index: 60;
  display: grid;
  place-items: center;
  padding: 1em;
  border-radius: var(--radius);
  background: #030605a0;
  font-size: max(15px, min(1.7vw, 3vh), min(3vw, 1.7vh));
}

.plate {
  display: grid;
  gap: 0.6em;
  min-width: min(100%, 22em);
  max-width: min(100%, 42em);
  padding: 1.6em 2em;
  border: 0.2em double var(--brass);
  border-radius: calc(2 * var(--radius));
  background: var(--panel);
  box-shadow: var(--shadow);
  line-height: 1.2;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}

h2 {
  color: var(--accent-bright);
  font-family: var(--display);
  font-size: 2em;
}

.figure {
  font-size: 6em;
  font-weight: 700;
  line-height: 0.9;
}

.text {
  font-size: 1.8em;
  font-weight: 700;
}

.rider {
  font-size: 1.4em;
}

@media (prefers-reduced-motion: no-preference) {
  .announcement {
    animation: appear 0.5s;
  }
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
