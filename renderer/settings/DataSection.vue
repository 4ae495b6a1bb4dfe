<script setup lang="ts">
import type { ImportRecord } from '@shared/history';
import { type Message, say } from '@shared/messages/message';
import { BUY_IN, toCredits } from '@shared/money';
import { shallowRef } from 'vue';
import { ask } from '../state/ask';
import { importHistory, saveBackup } from '../state/data-actions';
import { useNotices } from '../state/notices';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import ConfirmDialog, { type Confirmation } from '../ui/ConfirmDialog.vue';
import { useQuery } from '../ui/query';
import { credits, dateAndTime } from '../words/format';
import { t } from '../words/language';
import SettingRow from './SettingRow.vue';

const shell = useShell();
const table = useTable();
const notices = useNotices();
const confirming = shallowRef<Confirmation | null>(null);
const imports = useQuery(
  () => shell.historyVersion,
  () => ask('history.imports'),
  { keep: true },
);

async function changeHistory(change: Promise<null | undefined>, done: Message): Promise<void> {
  if ((await change) === undefined) return;
  notices.tell([done]);
  shell.historyVersion++;
  shell.ungraded = (await ask('history.ungraded')) ?? 0;
}

const startingBankroll = { amount: toCredits(BUY_IN) };

const reset: Confirmation = {
  title: say('data.reset.title'),
  text: say('data.reset.text', startingBankroll),
  action: say('data.reset.action'),
  async run() {
    const problem = await table.reset();
    notices.tell([problem ?? say('data.reset.done', startingBankroll)], problem !== null);
  },
};

const erase: Confirmation = {
  title: say('data.erase.title'),
  text: say('data.erase.text'),
  action: say('data.erase.action'),
  run: () => changeHistory(ask('history.erase'), say('data.erase.done')),
};

const removal = ({ id, name, rounds }: ImportRecord): Confirmation => ({
  title: say('data.remove.title'),
  text: say('data.remove.text', { count: rounds, name }),
  action: say('data.remove.action'),
  run: () => changeHistory(ask('history.removeImport', { id }), say('data.remove.done')),
});
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('data.title') }}</h2>
    <SettingRow
      :name="t('data.bankroll')"
      :text="t('data.bankroll.text', { amount: credits(table.bankroll) })"
    >
      <button class="button" @click="confirming = reset">{{ t('data.reset') }}</button>
    </SettingRow>
    <SettingRow :name="t('data.backups')" :text="t('data.backups.text')">
      <button class="button" @click="saveBackup">{{ t('data.backUp') }}</button>
      <button class="button" @click="shell.dialog = 'restore'">{{ t('restore.button') }}</button>
    </SettingRow>
    <SettingRow :name="t('screen.history')" :text="t('data.history.text')">
      <button class="button" @click="importHistory">{{ t('history.importButton') }}</button>
      <button class="button" @click="shell.dialog = 'export'">{{ t('history.exportButton') }}</button>
      <button class="button danger" @click="confirming = erase">{{ t('data.erase') }}</button>
    </SettingRow>
    <SettingRow
      v-for="each in imports"
      :key="each.id"
      :name="each.name"
      :text="t('data.imported', { count: each.rounds, when: dateAndTime(each.at) })"
    >
      <button
        class="button"
        :aria-label="t('data.remove.named', { name: each.name })"
        @click="confirming = removal(each)"
      >
        {{ t('data.remove') }}
      </button>
    </SettingRow>
    <ConfirmDialog v-model="confirming" />
  </section>
</template>
