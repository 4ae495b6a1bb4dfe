<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import type { RoundEntry } from '@shared/history';
import { tableName } from '@shared/rules';
import { OUTCOME_WORDS } from '../felt/words';
import { counted, credits, signedCredits, toneOf } from '../words/format';
import SmallCards from './SmallCards.vue';
import StarButton from './StarButton.vue';
import { dateOf, timeOf } from './when';

/** `dated` is for a list that has no day headings. */
defineProps<{ entry: RoundEntry; dated: boolean }>();
const emit = defineEmits<{ open: []; star: [] }>();
</script>

<template>
  <li class="round">
    <button class="open" @click="emit('open')">
      <span class="small">
        <time>{{ dated ? dateOf(entry) : timeOf(entry) }}</time>
        <span class="quiet tiny"
          >{{ tableName(entry.rules).split(' ')[0] }}{{ entry.imported ? ', imported' : '' }}</span
        >
      </span>
      <span class="row hands">
        <SmallCards v-for="(hand, index) in entry.hands" :key="index" :cards="hand.cards" />
        <span class="versus"><span class="quiet tiny">vs</span><SmallCards :cards="entry.dealer" /></span>
      </span>
      <span class="small">
        {{ entry.hands.map(({ outcome }) => OUTCOME_WORDS[outcome]).join(', ') }}
        <span class="quiet tiny figures">Bet {{ entry.bets.filter(Boolean).map(credits).join(' + ') }}</span>
      </span>
      <span class="result">
        <b :class="toneOf(entry.net)">{{ signedCredits(entry.net) }}</b>
        <span v-if="entry.mistakes" class="flaw tiny figures" :title="counted(entry.mistakes, 'mistake')">
          <TriangleAlert /><span class="unseen">{{ counted(entry.mistakes, 'mistake') }},</span> cost
          {{ credits(entry.cost) }}
        </span>
        <span v-else-if="entry.mistakes === null" class="quiet tiny">Not graded yet</span>
      </span>
      <span v-if="entry.note" class="note small">{{ entry.note }}</span>
    </button>
    <StarButton :starred="entry.starred" @click="emit('star')" />
  </li>
</template>

<style scoped>
.round {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--line);
}

.round:hover {
  background: var(--panel);
}

.open {
  display: grid;
  flex: 1;
  grid-template-columns: 7.4rem 1fr minmax(7rem, 20%) 6.4rem;
  align-items: center;
  gap: 0.2rem 0.7rem;
  min-width: 0;
  min-height: 3.2rem;
  padding: 0.4rem 0.3rem 0.4rem 0.7rem;
  outline-offset: -2px;
  scroll-margin: 3rem;
  text-align: left;
}

.tiny {
  display: block;
  font-size: var(--tiny);
}

.hands {
  gap: 0.25rem 0.85rem;
}

.versus {
  display: inline-flex;
  align-items: center;
  gap: 0.6rem;
}

.result {
  text-align: right;
}

.flaw {
  color: var(--warning);
}

.flaw svg {
  vertical-align: -0.2em;
}

.note {
  grid-column: 2 / -1;
  overflow: hidden;
  color: var(--accent-bright);
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
