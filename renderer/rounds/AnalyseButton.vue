<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import type { RoundView } from '@shared/game/round';
import type { Rules } from '@shared/game/rules';
import { useShell } from '../state/shell';
import { t } from '../words/language';

/** Opens the board on the decision that a view is waiting for. */
defineProps<{ rules: Rules; view: RoundView | null | undefined }>();
const shell = useShell();
</script>

<template>
  <button
    class="button"
    :class="{ unavailable: !view?.turn }"
    :aria-disabled="!view?.turn"
    :title="view?.turn ? undefined : t('replay.analyseWhat')"
    @click="view?.turn && shell.analyse({ rules, view })"
  >
    <FlaskConical /> {{ t('replay.analyse') }}
  </button>
</template>
