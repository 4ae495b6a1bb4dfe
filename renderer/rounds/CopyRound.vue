<script setup lang="ts">
import { ClipboardType, Image as Picture } from '@lucide/vue';
import type { Replay } from '@shared/player/history';
import { say } from '@shared/messages/message';
import { ask } from '../state/ask';
import { useNotices } from '../state/notices';
import { t } from '../words/language';
import { asPicture } from './round-picture';
import IconButton from '../ui/IconButton.vue';
import { asText, summaryOf } from './round-summary';

const { replay } = defineProps<{ replay: Replay }>();
const notices = useNotices();

const FORMS = { picture: Picture, text: ClipboardType };

async function copy(form: keyof typeof FORMS): Promise<void> {
  const summary = summaryOf(replay);
  const what = form === 'text' ? { text: asText(summary) } : { png: await asPicture(summary) };
  if ((await ask('clipboard.copy', what)) !== undefined) notices.tell([say(`copy.done.${form}`)]);
}
</script>

<template>
  <IconButton
    v-for="(icon, form) in FORMS"
    :key="form"
    :icon
    :label="t(`copy.as.${form}`)"
    @click="copy(form)"
  />
</template>
