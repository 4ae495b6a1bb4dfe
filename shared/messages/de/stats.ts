import type { stats as english } from '../en/stats';
import type { Translation } from '../message';

export const stats: Translation<typeof english> = {};
