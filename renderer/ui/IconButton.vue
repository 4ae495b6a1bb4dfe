<script setup lang="ts">
import type { Component } from 'vue';
import { t } from '../words/language';
import { keyCap } from './shortcuts';

/** A button with no words on it, so its tip has its name, and the key that does the same. */
defineProps<{ icon: Component; label: string; cap?: string }>();
</script>

<template>
  <button
    type="button"
    class="button icon"
    :aria-label="label"
    :title="cap ? t('shell.withKey', { name: label, key: keyCap(cap) }) : label"
  >
    <component :is="icon" />
  </button>
</template>
