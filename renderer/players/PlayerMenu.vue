<script setup lang="ts">
import { Check, Pencil, UserRoundMinus, UserRoundPlus } from '@lucide/vue';
import { PLAYERS } from '@shared/player/players';
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { ask } from '../state/ask';
import { usePlayers } from '../state/players';
import { useShell } from '../state/shell';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { t } from '../words/language';

const emit = defineEmits<{ close: [] }>();
const players = usePlayers();
const shell = useShell();
// A modal dialog, so that no key reaches the table below it.
const dialog = useTemplateRef('dialog');

const actions = computed(
  () =>
    [
      {
        opens: 'addPlayer',
        icon: UserRoundPlus,
        whyNot: players.all.length >= PLAYERS.most && t('players.full', { most: PLAYERS.most }),
      },
      { opens: 'renamePlayer', icon: Pencil, whyNot: false },
      {
        opens: 'removePlayer',
        icon: UserRoundMinus,
        whyNot: players.all.length === 1 && t('players.lastOne'),
      },
    ] as const,
);

function switchTo(id: string): void {
  emit('close');
  void ask('players.switch', { id });
}

function moveFocus(to: (from: number) => number): void {
  const items = [...(dialog.value?.querySelectorAll('button') ?? [])];
  items.at(to(items.findIndex((item) => item === document.activeElement)) % items.length)?.focus();
}

useKeys(() => ({
  arrowdown: () => moveFocus((from) => from + 1),
  arrowup: () => moveFocus((from) => from - 1),
  home: () => moveFocus(() => 0),
  end: () => moveFocus(() => -1),
}));
onMounted(() => {
  dialog.value?.showModal();
  focusHome();
});
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog ref="dialog" closedby="any" :aria-label="t('players.title')" @close="emit('close')">
    <div role="menu" :aria-label="t('players.title')">
      <button
        v-for="{ id, name } in players.all"
        :key="id"
        class="button plain"
        role="menuitemradio"
        :aria-checked="id === players.currentId"
        :data-home="id === players.currentId ? '' : undefined"
        @click="switchTo(id)"
      >
        <Check /> <bdi>{{ name }}</bdi>
      </button>
      <hr />
      <button
        v-for="{ opens, icon, whyNot } in actions"
        :key="opens"
        class="button plain"
        role="menuitem"
        :aria-disabled="Boolean(whyNot)"
        @click="whyNot || (shell.dialog = opens)"
      >
        <component :is="icon" />
        <span>
          {{ t(`players.menu.${opens}`) }} <span v-if="whyNot" class="why small">{{ whyNot }}</span>
        </span>
      </button>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  inset: calc(anchor(--player bottom) + 0.3rem) anchor(--player right) auto auto;
  width: 19rem;
  max-height: calc(100vh - 3.5rem);
  margin: 0;
  padding: 0.3rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: var(--shadow);
  color: inherit;
}

dialog::backdrop {
  background: none;
}

.button {
  display: flex;
  justify-content: start;
  width: 100%;
  padding-block: 0.25rem;
  border-color: transparent;
  color: var(--text);
  outline-offset: -2px;
  text-align: start;
  white-space: normal;
  overflow-wrap: anywhere;
}

.button[aria-checked='true'] {
  color: var(--accent);
}

[aria-checked='false'] svg {
  visibility: hidden;
}

.button[aria-disabled='true'] {
  background: none;
  color: var(--text-quiet);
  cursor: default;
}

.why {
  display: block;
  font-weight: normal;
}

hr {
  margin: 0.3rem 0;
  border: 0;
  border-top: 1px solid var(--line);
}
</style>
