<script setup lang="ts" generic="Item extends Listed">
import { useTemplateRef, watchEffect } from 'vue';
import type { Listed, ListWindow } from './window';

/** The scrolling region of a `useListWindow`, worked by the arrow keys. Each row's main button has the class `open`. */
const { list } = defineProps<{ list: ListWindow<Item>; label: string }>();
const element = defineModel<HTMLElement | null>('scroller', { required: true });
const region = useTemplateRef('region');
watchEffect(() => (element.value = region.value));

const rowButtons = (): HTMLElement[] => [...(region.value?.querySelectorAll<HTMLElement>('.open') ?? [])];

async function onKey(event: KeyboardEvent): Promise<void> {
  if (!['ArrowDown', 'ArrowUp', 'Home', 'End'].includes(event.key)) return;
  event.preventDefault();
  if (event.key === 'Home' || event.key === 'End') {
    await list.open(null, event.key === 'Home' ? 'down' : 'up');
    return rowButtons()
      .at(event.key === 'Home' ? 0 : -1)
      ?.focus();
  }
  const rows = rowButtons();
  const at = rows.findIndex((row) => row.parentElement?.contains(event.target as Node));
  const firstInSight = rows.find((row) => row.offsetTop >= (region.value?.scrollTop ?? 0));
  (at < 0 ? firstInSight : rows[at + (event.key === 'ArrowDown' ? 1 : -1)])?.focus();
}
</script>

<template>
  <div
    ref="region"
    class="list"
    tabindex="0"
    role="region"
    :aria-label="label"
    data-home
    @scroll.passive="list.onScroll"
    @keydown="onKey"
  >
    <ul>
      <slot />
    </ul>
    <slot name="after" />
  </div>
</template>

<style scoped>
.list {
  position: relative;
  flex: 1;
  padding: 0 0.9rem;
  overflow: hidden auto;
  overflow-anchor: none;
  outline-offset: -2px;
}

ul {
  padding: 0;
  list-style: none;
}
</style>
