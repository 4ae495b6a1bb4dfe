import type { play as english } from '../en/play';
import type { Translation } from '../message';

export const play: Translation<typeof english> = {};
