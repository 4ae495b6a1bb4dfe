<script setup lang="ts">
import type { Progress } from '@shared/player/history';
import { shallowRef } from 'vue';
import { listen } from '../bridge';
import { speak, wording } from '../words/language';
import JobDialog from './JobDialog.vue';

// Main answers no call until the data is open, so this page only listens.
const job = shallowRef<Progress | null>(null);
listen('wording', speak);
listen('job', (progress) => (job.value = progress));
</script>

<template>
  <JobDialog v-if="wording && job" :job />
</template>
