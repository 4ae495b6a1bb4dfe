<script setup lang="ts">
import PracticeScreen from './PracticeScreen.vue';
</script>

<template>
  <PracticeScreen />
</template>
