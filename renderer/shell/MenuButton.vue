<script setup lang="ts">
import { Menu } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import { call } from '../bridge';
import { keyName } from '../ui/keys';
import { t } from '../words/language';

/** Stands in for the native menu bar, and answers to its keys. Left unhandled, they would bring that bar back. */
const button = useTemplateRef('button');
let altAlone = false;

function open(letter?: string): void {
  const { left = 0, bottom = 0 } = button.value?.getBoundingClientRect() ?? {};
  void call('app.menu', { x: left, y: bottom, letter });
}

useEventListener('keydown', (event) => {
  const { key, altKey, ctrlKey, shiftKey, metaKey } = event;
  const plain = !ctrlKey && !shiftKey && !metaKey;
  altAlone = key === 'Alt' && plain;
  const letter = altKey && !ctrlKey && /^[a-z]$/.test(keyName(event)) ? keyName(event) : undefined;
  const opens = letter !== undefined || (key === 'F10' && plain && !altKey);
  if (opens || key === 'Alt') event.preventDefault();
  if (opens && !event.repeat) open(letter);
});

useEventListener('keyup', (event) => {
  if (event.key !== 'Alt') return;
  event.preventDefault();
  if (altAlone) open();
  altAlone = false;
});

// Alt+Tab, and dragging the window with Alt held.
useEventListener(['blur', 'pointerdown'], () => (altAlone = false));
</script>

<template>
  <button
    ref="button"
    class="button icon plain"
    aria-haspopup="menu"
    aria-keyshortcuts="F10"
    :aria-label="t('shell.menu')"
    :title="t('shell.withKey', { name: t('shell.menu'), key: 'F10' })"
    @click="open()"
  >
    <Menu />
  </button>
</template>
