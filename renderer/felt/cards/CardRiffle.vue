<script setup lang="ts">
/** A shuffle: two halves part, and fall together card by card. It is centred on its own place. */
defineProps<{ back: string; ms: number; cards: number }>();
</script>

<template>
  <div class="riffle" :style="{ '--length': `${ms}ms` }">
    <img
      v-for="card in cards"
      :key="card"
      :src="back"
      alt=""
      :style="{ '--side': card % 2 ? -1 : 1, '--order': card / cards }"
    />
  </div>
</template>

<style scoped>
.riffle,
img {
  position: absolute;
}

img {
  top: calc(-49px - 6px * var(--order));
  left: -35px;
  width: 70px;
  border-radius: 4px;
  box-shadow: 0 0.6px 0 #0008;
  animation: riffle calc((0.5 + 0.45 * var(--order)) * var(--length)) ease-in-out;
}

@keyframes riffle {
  25%,
  72% {
    transform: translateX(calc(46px * var(--side))) rotate(calc(-14deg * var(--side)));
  }
}
</style>
