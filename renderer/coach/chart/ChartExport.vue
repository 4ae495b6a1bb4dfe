<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue';
import { say } from '@shared/messages/message';
import type { Rules } from '@shared/game/rules';
import { h, render } from 'vue';
import { ask } from '../../state/ask';
import { useNotices } from '../../state/notices';
import { inOrder } from '../../ui/presses/in-order';
import { t } from '../../words/language';
import ChartSheet from './ChartSheet.vue';

const props = defineProps<{ rules: Rules }>();
const notices = useNotices();
const inTurn = inOrder();

/** The sheet lies beside the app, so it stays for as long as a dialog is up, whatever becomes of these buttons. */
async function withSheet(use: () => Promise<unknown>): Promise<void> {
  const { rules } = props;
  const holder = document.createElement('div');
  try {
    const chart = await ask('coach.chart', { rules });
    if (!chart) return;
    render(h(ChartSheet, { rules, chart }), document.body.appendChild(holder));
    await use();
  } finally {
    render(null, holder);
    holder.remove();
  }
}

async function save(): Promise<void> {
  const saved = await ask('paper.savePdf');
  if (saved) notices.tell([say('paper.saved', saved)]);
}

async function print(): Promise<void> {
  const reason = (await ask('paper.print'))?.failure ?? null;
  if (reason === null) return;
  notices.tell([say('paper.failed', { reason })]);
  await save();
}
</script>

<template>
  <div class="row" role="group" :aria-label="t('paper.group')">
    <button class="button" @click="inTurn(() => withSheet(print))"><Printer /> {{ t('paper.print') }}</button>
    <button class="button" @click="inTurn(() => withSheet(save))"><FileDown /> {{ t('paper.save') }}</button>
  </div>
</template>
