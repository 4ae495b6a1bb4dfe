import { english } from '@shared/messages/en';
import { translator } from '@shared/messages/translator';

/** For what stays in English whatever the player's language: logs, the command line, the CSV, and a refusal’s `message`. */
export const inEnglish = translator({ language: 'en', messages: english, numbers: 'en' });
