// @vitest-environment happy-dom
import { flushPromises, mount } from '@vue/test-utils';
import { expect, onTestFinished, test } from 'vitest';
import NumberField from '../../renderer/ui/NumberField.vue';
import { speak, wording } from '../../renderer/words/language';

function numberField(numbers, props = {}) {
  const before = wording.value;
  speak({ ...before, numbers });
  onTestFinished(() => speak(before));
  const field = mount(NumberField, {
    props: { modelValue: 7, 'onUpdate:modelValue': (modelValue) => field.setProps({ modelValue }), ...props },
  });
  const input = field.get('input');
  return {
    input,
    entry: () => field.props('modelValue'),
    leave: () => input.trigger('blur').then(flushPromises),
  };
}

test.each([
  ['de', '10.000', 10_000],
  ['de', '10 000', 10_000],
  ['de-CH', "10'000", 10_000],
  ['en-US', '10,000', 10_000],
  ['en-IN', '1,00,000', 100_000],
  ['fr', '10 000', 10_000],
  ['fr-FR', '10\u202f000', 10_000],
  ['es', '10.000', 10_000],
  ['it', '1.000', 1000],
  ['ar-EG', '١٠٬٠٠٠', 10_000],
  ['en-US', '２５', 25],
  ['en-US', ' 025 ', 25],
  ['en-US', '−3', -3],
  ['sv', '-3', -3],
  ['en-US', '+3', 3],
  ['en-US', '', ''],
])('in %s, "%s" is %s', async (locale, typed, meant) => {
  const { input, entry, leave } = numberField(locale);
  await input.setValue(typed);
  await leave();
  expect(entry()).toBe(meant);
});

test.each([
  ['de', '10,5'],
  ['de', '10.5'],
  ['de', '1,500'],
  ['en-US', '10,5'],
  ['en-US', '1.500'],
  ['en-US', '1 5'],
  ['fr', '10.5'],
  ['fr', '10.000'],
  ['en-US', '1e2'],
  ['en-US', '0x10'],
  ['en-US', 'ten'],
])('in %s, "%s" is no whole number, and stays as it was typed', async (locale, typed) => {
  const { input, entry, leave } = numberField(locale);
  await input.setValue(typed);
  await leave();
  await leave();
  expect([entry(), input.element.value]).toEqual([typed, typed]);
});

test('digits count as they are typed, and are not rewritten before the field is left', async () => {
  const { input, entry, leave } = numberField('de');
  await input.setValue('1000');
  expect([entry(), input.element.value]).toEqual([1000, '1000']);
  await leave();
  expect(input.element.value).toBe('1.000');
});

test('the limits stop the arrow keys, and change no typed number', async () => {
  const { input, entry, leave } = numberField('en-US', { max: 8 });
  for (const key of ['ArrowUp', 'ArrowUp']) await input.trigger('keydown', { key });
  expect(entry()).toBe(8);
  await input.setValue('99');
  await leave();
  expect(entry()).toBe(99);
});
