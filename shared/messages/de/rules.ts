import type { rules as english } from '../en/rules';
import type { Translation } from '../message';

export const rules: Translation<typeof english> = {};
