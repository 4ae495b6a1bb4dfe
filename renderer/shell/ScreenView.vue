<script setup lang="ts">
import { RouterView } from 'vue-router';
import { usePlaces } from '../state/places';
import { t } from '../words/language';
import KeptPlace from './KeptPlace.vue';

const places = usePlaces();
</script>

<template>
  <main class="column">
    <h1 class="unseen">{{ t(`screen.${places.screen}`) }}</h1>
    <RouterView name="bar" />
    <RouterView v-slot="{ Component: view, route }">
      <KeepAlive><KeptPlace :key="route.matched[0].path" :view /></KeepAlive>
    </RouterView>
  </main>
</template>
