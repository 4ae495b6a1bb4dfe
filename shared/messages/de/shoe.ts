import type { shoe as english } from '../en/shoe';
import type { Translation } from '../message';

export const shoe: Translation<typeof english> = {};
