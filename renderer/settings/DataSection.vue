<script setup lang="ts">
import type { ImportRecord } from '@shared/player/history';
import { type Message, say } from '@shared/messages/message';
import { BUY_IN, toCredits } from '@shared/game/money';
import { shallowRef } from 'vue';
import { ask } from '../state/ask';
import { saveBackup } from '../state/data-actions';
import { useNotices } from '../state/notices';
import { useShell } from '../state/shell';
import { useTable } from '../state/table';
import ConfirmDialog, { type Confirmation } from '../ui/ConfirmDialog.vue';
import { useQuery } from '../ui/query';
import { credits, dateAndTime } from '../words/format';
import { t } from '../words/language';
import EraseDialog from './EraseDialog.vue';
import SettingRow from './SettingRow.vue';

const shell = useShell();
const table = useTable();
const notices = useNotices();
const confirming = shallowRef<Confirmation | null>(null);
const erasing = shallowRef(false);
const imports = useQuery(
  () => shell.historyVersion,
  () => ask('history.imports'),
  { keep: true },
);

async function tellOfChange(...done: Message[]): Promise<void> {
  notices.tell(done);
  await shell.forgetWhatIsGone();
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

async function erase(backups: 'keep' | 'erase'): Promise<void> {
  if ((await ask('history.erase', { backups })) === null)
    await tellOfChange(say(`data.erase.${backups}.done`));
}

async function remove(id: number): Promise<void> {
  const count = (await ask('history.removeImport', { id }))?.kept;
  if (count !== undefined)
    await tellOfChange(say('data.remove.done'), ...(count > 0 ? [say('data.remove.kept', { count })] : []));
}

async function claim({ id, mine }: ImportRecord): Promise<void> {
  await ask('history.claimImport', { id, mine: !mine });
  shell.historyVersion++;
}

const removal = ({ id, name, rounds }: ImportRecord): Confirmation => ({
  title: say('data.remove.title'),
  text: say('data.remove.text', { count: rounds, name }),
  action: say('data.remove.action'),
  run: () => remove(id),
});
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('data.title') }}</h2>
    <SettingRow
      :name="t('readout.bankroll')"
      :text="
        [
          t('data.bankroll.text', { amount: credits(table.bankroll) }),
          table.inRound ? t('refusal.inRound') : '',
        ].join(' ')
      "
    >
      <button
        class="button"
        :class="{ unavailable: table.inRound }"
        :aria-disabled="table.inRound"
        @click="table.inRound || (confirming = reset)"
      >
        {{ t('data.reset') }}
      </button>
    </SettingRow>
    <SettingRow :name="t('data.backups')" :text="t('data.backups.text')">
      <button class="button" @click="saveBackup">{{ t('data.backUp') }}</button>
      <button class="button" @click="shell.dialog = 'restore'">{{ t('restore.button') }}</button>
    </SettingRow>
    <SettingRow :name="t('screen.history')" :text="t('data.history.text')">
      <button class="button danger" @click="erasing = true">{{ t('data.erase') }}</button>
    </SettingRow>
    <SettingRow
      v-for="each in imports"
      :key="each.id"
      :name="each.name"
      :text="t('data.imported', { count: each.rounds, when: dateAndTime(each.at) })"
    >
      <label class="field inline" :title="t('import.mine.text')">
        <input type="checkbox" :checked="each.mine" @click.prevent="claim(each)" />
        {{ t('import.mine') }} <span class="unseen">{{ each.name }}</span>
      </label>
      <button
        class="button"
        :aria-label="t('data.remove.named', { name: each.name })"
        @click="confirming = removal(each)"
      >
        {{ t('data.remove') }}
      </button>
    </SettingRow>
    <ConfirmDialog v-model="confirming" />
    <EraseDialog v-if="erasing" @close="erasing = false" @erase="erase" />
  </section>
</template>
