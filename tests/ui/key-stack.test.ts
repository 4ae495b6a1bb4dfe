// @vitest-environment happy-dom
import { enableAutoUnmount, mount } from '@vue/test-utils';
import { afterEach, expect, test } from 'vitest';
import { defineComponent, h, KeepAlive, nextTick, ref } from 'vue';
import { useKeys } from '../../renderer/ui/keys';

enableAutoUnmount(afterEach);

test('a key goes to the topmost thing on show that asks for it, and never past a dialog', async () => {
  const heard = [];
  const asking = (name, keys, render) =>
    defineComponent(() => {
      useKeys(() => Object.fromEntries(keys.map((key) => [key, () => heard.push(`${name} ${key}`)])));
      return render;
    });
  const Screen = asking('screen', ['a', 'escape'], () => h('p'));
  const Dialog = asking('dialog', ['a'], () => h('dialog', { open: true }));
  const [screen, dialog] = [ref(true), ref(false)];
  const Shell = asking('shell', ['a', 'b', 'escape'], () =>
    h('div', [h(KeepAlive, () => (screen.value ? h(Screen) : null)), dialog.value && h(Dialog)]),
  );
  mount(Shell, { attachTo: document.body });
  async function press(...keys) {
    await nextTick();
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    return heard.splice(0);
  }

  expect(await press('a', 'b', 'Escape')).toEqual(['screen a', 'shell b', 'screen escape']);
  dialog.value = true;
  expect(await press('a', 'b', 'Escape')).toEqual(['dialog a']);
  dialog.value = screen.value = false;
  expect(await press('a', 'Escape')).toEqual(['shell a', 'shell escape']);
  screen.value = true;
  expect(await press('a')).toEqual(['screen a']);
});
