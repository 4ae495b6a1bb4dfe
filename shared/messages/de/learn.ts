import type { learn as english } from '../en/learn';
import type { Translation } from '../message';

export const learn: Translation<typeof english> = {};
