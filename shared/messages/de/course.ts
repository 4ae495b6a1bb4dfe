import type { course as english } from '../en/course';
import type { Translation } from '../message';

export const course: Translation<typeof english> = {};
