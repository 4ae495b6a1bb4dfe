<script setup lang="ts">
import type { Card } from '@shared/game/cards';
import PlayingCard from '../felt/cards/PlayingCard.vue';
import { useSettings } from '../state/settings';

/** A card as wide as `--card-width`. */
defineProps<{ card: Card | null }>();
const settings = useSettings();
</script>

<template>
  <PlayingCard :card :look="settings.look" small :style="{ width: 'var(--card-width)' }" />
</template>
