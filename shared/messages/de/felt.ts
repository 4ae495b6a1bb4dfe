import type { felt as english } from '../en/felt';
import type { Translation } from '../message';

export const felt: Translation<typeof english> = {};
