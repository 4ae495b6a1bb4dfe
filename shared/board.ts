import * as z from 'zod/mini';
import { method, returns } from './method';

export const BOARD_METHODS = {
  /** Both take whatever the page has laid out for paper. */
  'paper.print': method('owner', z.undefined(), returns<null>()),
  'paper.savePdf': method('owner', z.undefined(), returns<{ path: string }>()),
  'clipboard.copy': method(
    'owner',
    z.union([z.strictObject({ text: z.string() }), z.strictObject({ png: z.base64() })]),
    returns<null>(),
  ),
};
