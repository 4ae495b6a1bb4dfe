import type { kiosk as english } from '../en/kiosk';
import type { Translation } from '../message';

export const kiosk: Translation<typeof english> = {};
