import type { drills as english } from '../en/drills';
import type { Translation } from '../message';

export const drills: Translation<typeof english> = {};
