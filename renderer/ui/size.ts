import { onBeforeUnmount, onMounted, type Ref, type ShallowRef, shallowRef } from 'vue';

export interface Size {
  width: number;
  height: number;
}

/** An element's size, null until it is first laid out. */
export function useSize(element: Readonly<Ref<HTMLElement | null>>): ShallowRef<Size | null> {
  const size = shallowRef<Size | null>(null);
  const measure = (): void => {
    const { clientWidth: width = 0, clientHeight: height = 0 } = element.value ?? {};
    const changed = width !== size.value?.width || height !== size.value.height;
    if (width > 0 && height > 0 && changed) size.value = { width, height };
  };
  const observer = new ResizeObserver(measure);
  onMounted(() => {
    measure();
    observer.observe(element.value as HTMLElement);
  });
  onBeforeUnmount(() => observer.disconnect());
  return size;
}
