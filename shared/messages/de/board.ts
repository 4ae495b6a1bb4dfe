import type { board as english } from '../en/board';
import type { Translation } from '../message';

export const board: Translation<typeof english> = {};
