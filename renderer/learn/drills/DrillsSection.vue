<script setup lang="ts">
import type { Rules } from '@shared/rules';

defineProps<{ rules: Rules }>();
</script>

<template>
  <div class="page" />
</template>
