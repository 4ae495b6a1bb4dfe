<script setup lang="ts">
import type { ImportRecord } from '@shared/history';
import { BUY_IN } from '@shared/money';
import { shallowRef } from 'vue';
import { counted, credits, dateAndTime } from '../words/format';
import { importHistory, saveBackup } from '../state/data-actions';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import ConfirmDialog, { type Confirmation } from '../ui/ConfirmDialog.vue';
import { ask } from '../state/ask';
import { useNotices } from '../state/notices';
import { useQuery } from '../ui/query';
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

async function changeHistory(change: Promise<null | undefined>, done: string): Promise<void> {
  if ((await change) === undefined) return;
  notices.tell(done);
  shell.historyVersion++;
  shell.ungraded = (await ask('history.ungraded')) ?? 0;
}

const reset: Confirmation = {
  title: 'Reset the bankroll?',
  text: `It goes back to ${credits(BUY_IN)}. The history is kept, and shows the reset in its place.`,
  action: 'Reset',
  async run() {
    const problem = await table.reset();
    notices.tell(problem ?? `The bankroll is back at ${credits(BUY_IN)}.`, problem !== null);
  },
};

const erase: Confirmation = {
  title: 'Erase the whole history?',
  text: 'Every round, note and practice record goes, imported ones too. The bankroll stays as it is. Backups made before now still hold the history.',
  action: 'Erase',
  run: () => changeHistory(ask('history.erase'), 'The history is erased.'),
};

const removal = ({ id, name, rounds }: ImportRecord): Confirmation => ({
  title: 'Remove this import?',
  text: `The ${counted(rounds, 'round')} from ${name} will leave the history, with any stars and notes on them. If a later file held some of them too, import that one again to keep them.`,
  action: 'Remove',
  run: () => changeHistory(ask('history.removeImport', { id }), 'The import is removed.'),
});
</script>

<template>
  <section class="panel stack">
    <h2>Your data</h2>
    <SettingRow name="Bankroll" :text="`It stands at ${credits(table.bankroll)}.`">
      <button class="button" @click="confirming = reset">Reset bankroll…</button>
    </SettingRow>
    <SettingRow
      name="Backups"
      text="One is made each day you play. To move to another computer, back up here and restore there."
    >
      <button class="button" @click="saveBackup">Back up…</button>
      <button class="button" @click="shell.dialog = 'restore'">Restore…</button>
    </SettingRow>
    <SettingRow name="History" text="Imported rounds join the history, and never change the bankroll.">
      <button class="button" @click="importHistory">Import…</button>
      <button class="button" @click="shell.dialog = 'export'">Export…</button>
      <button class="button danger" @click="confirming = erase">Erase history…</button>
    </SettingRow>
    <SettingRow
      v-for="each in imports"
      :key="each.id"
      :name="each.name"
      :text="`${counted(each.rounds, 'round')}, imported ${dateAndTime(each.at)}`"
    >
      <button class="button" :aria-label="`Remove ${each.name}`" @click="confirming = removal(each)">
        Remove…
      </button>
    </SettingRow>
    <ConfirmDialog v-model="confirming" />
  </section>
</template>
