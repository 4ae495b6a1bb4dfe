<script setup lang="ts">
import type { MenuCommand, Screen, StartUp } from '@shared/ipc/desktop';
import { type Component, defineAsyncComponent as lazy, shallowRef } from 'vue';
import { listen } from '../bridge';
import { importHistory, saveBackup } from '../state/data-actions';
import { useNotices } from '../state/notices';
import { useSettings } from '../state/settings';
import { type DialogName, useShell } from '../state/shell';
import { useTable } from '../state/table';
import TableScreen from '../table/TableScreen.vue';
import { focusHome } from '../ui/focus';
import { useKeys } from '../ui/keys';
import { bind } from '../ui/shortcuts';
import { t } from '../words/language';
import JobDialog from './JobDialog.vue';
import NoticeBar from './NoticeBar.vue';
import TopBar from './TopBar.vue';

const { startUp } = defineProps<{ startUp: Extract<StartUp, { kiosk: null }> }>();

const SCREEN_COMPONENTS: Record<Screen, Component> = {
  table: TableScreen,
  history: lazy(() => import('../history/HistoryScreen.vue')),
  statistics: lazy(() => import('../stats/StatisticsScreen.vue')),
  practice: lazy(() => import('../learn/LearnScreen.vue')),
  analyse: lazy(() => import('../analyse/BoardScreen.vue')),
  settings: lazy(() => import('../settings/SettingsScreen.vue')),
};
const TablePicker = lazy(() => import('../table/TablePicker.vue'));
const RulesDialog = lazy(() => import('../coach/rules/RulesDialog.vue'));
const KeysDialog = lazy(() => import('./KeysDialog.vue'));
const ExportDialog = lazy(() => import('../history/ExportDialog.vue'));
const RestoreDialog = lazy(() => import('../settings/RestoreDialog.vue'));
const RecoveryDialog = lazy(() => import('./RecoveryDialog.vue'));

const shell = useShell();
const table = useTable();
const settings = useSettings();
const notices = useNotices();
const recovery = shallowRef(startUp.recovery);
settings.values = startUp.settings;
table.sit(startUp.table);
const news = [startUp.news ?? [], startUp.mended].flat();
if (news.length > 0) notices.tell(news, startUp.mended.length > 0);

function obey(command: MenuCommand): unknown {
  if (shell.job || recovery.value) return;
  shell.dialog = null;
  if (command === 'import') return importHistory();
  if (command === 'backup') return saveBackup();
  if (command in SCREEN_COMPONENTS) return shell.go(command as Screen);
  shell.dialog = command as DialogName;
}

const closeDialog = (): null => (shell.dialog = null);

listen('menu', obey);
listen('problem', (sentences) => notices.tell(sentences, true));
useKeys(() =>
  bind({
    keys: () => obey('keys'),
    picker: () => obey('picker'),
    rules: () => obey('rules'),
    mute: () => settings.update({ muted: !settings.values.muted }),
  }),
);
</script>

<template>
  <div class="column">
    <TopBar />
    <NoticeBar />
    <main>
      <h1 class="unseen">{{ t(`screen.${shell.screen}`) }}</h1>
      <component
        :is="SCREEN_COMPONENTS[shell.screen]"
        v-bind="
          shell.screen === 'settings' ? { version: startUp.version, dataFolder: startUp.dataFolder } : {}
        "
        @vue:mounted="focusHome"
      />
    </main>

    <TablePicker v-if="shell.dialog === 'picker'" @close="closeDialog" />
    <RulesDialog
      v-else-if="shell.dialog === 'rules'"
      :rules="shell.screen === 'table' ? table.feltRules : table.rules"
      @close="closeDialog"
    />
    <KeysDialog v-else-if="shell.dialog === 'keys'" @close="closeDialog" />
    <ExportDialog v-else-if="shell.dialog === 'export'" :locale="startUp.locale" @close="closeDialog" />
    <RestoreDialog v-else-if="shell.dialog === 'restore'" @close="closeDialog" />
    <RecoveryDialog v-if="recovery" :recovery @close="recovery = null" />
    <JobDialog v-if="shell.job" :job="shell.job" />
  </div>
</template>

<style scoped>
main {
  flex: 1;
  min-height: 0;
}
</style>
