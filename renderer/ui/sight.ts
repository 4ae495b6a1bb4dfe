import {
  computed,
  type ComputedRef,
  hasInjectionContext,
  inject,
  type InjectionKey,
  type Ref,
  ref,
} from 'vue';

export const IN_SIGHT: InjectionKey<Ref<boolean>> = Symbol();

/** False while the caller's screen is kept for later. It must then do no work. */
export const useInSight = (): Readonly<Ref<boolean>> =>
  (hasInjectionContext() && inject(IN_SIGHT, null)) || ref(true);

/** Follows `source` while in sight. Out of sight it stands still, and it catches up on return. */
export function useWhileInSight<Value>(source: () => Value): ComputedRef<Value> {
  const inSight = useInSight();
  let seen = source();
  return computed(() => (inSight.value ? (seen = source()) : seen));
}
