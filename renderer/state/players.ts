import type { Player } from '@shared/player/players';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { listen } from '../bridge';

/** The household. A switch loads the page anew, so who is at the table never changes here. */
export const usePlayers = defineStore('players', () => {
  const all = shallowRef<Player[]>([]);
  const currentId = shallowRef('');
  listen('players', (players) => (all.value = players));

  return {
    all,
    currentId,
    name: computed(() => all.value.find(({ id }) => id === currentId.value)?.name ?? ''),
    others: computed(() => all.value.filter(({ id }) => id !== currentId.value)),
  };
});
