<script setup lang="ts">
import type { Hundredths } from '@shared/game/money';
import ChipFace from './ChipFace.vue';
import { coloursOf } from './chips';

defineProps<{ value: Hundredths }>();
</script>

<template>
  <svg viewBox="-20.5 -20.5 41 44" aria-hidden="true">
    <circle cy="3" r="20" :fill="coloursOf(value).body" />
    <circle cy="3" r="20" fill="#0005" />
    <ChipFace :value :turn="19" />
  </svg>
</template>
