import type { coach as english } from '../en/coach';
import type { Translation } from '../message';

export const coach: Translation<typeof english> = {};
