import { csvFormFor } from '@shared/player/csv-form';
import { expect, test } from 'vitest';
import { localeTag } from '../../electron/desktop/systems/locale';

test.each([
  ['de_DE@euro', 'de-DE', 'semicolon'],
  ['de-DE@euro', 'de-DE', 'semicolon'],
  ['fr_FR.UTF-8', 'fr-FR', 'semicolon'],
  ['en-US@rg=gbzzzz', 'en-US', 'comma'],
  ['en-US@posix', 'en-US', 'comma'],
  ['C.UTF-8', 'en', 'comma'],
  ['c', 'en', 'comma'],
  ['POSIX', 'en', 'comma'],
  ['', 'en', 'comma'],
])('the system’s locale %j is taken as %s', (reported, tag, form) => {
  expect([localeTag(reported), csvFormFor(localeTag(reported))]).toEqual([tag, form]);
});
