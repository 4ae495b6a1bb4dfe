import { type ShallowRef, shallowRef, watch } from 'vue';
import { useWhileInSight } from './sight';

/**
 * The answer for the present value of `source`; one for an earlier value never lands.
 * With `keep`, the last answer stays up while the next is on its way. Out of sight, nothing is asked.
 */
export function useQuery<Source, Answer>(
  source: () => Source,
  fetch: (source: Source) => Promise<Answer | undefined> | undefined,
  { keep = false } = {},
): ShallowRef<Answer | undefined> {
  const answer = shallowRef<Answer>();
  watch(
    useWhileInSight(() => JSON.stringify(source())),
    async (_now, _before, onCleanup) => {
      let current = true;
      onCleanup(() => (current = false));
      if (!keep) answer.value = undefined;
      const fetched = await fetch(source());
      if (current) answer.value = fetched;
    },
    { immediate: true },
  );
  return answer;
}
