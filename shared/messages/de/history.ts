import type { history as english } from '../en/history';
import type { Translation } from '../message';

export const history: Translation<typeof english> = {};
