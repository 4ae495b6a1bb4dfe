import type { Evidence } from '@shared/ipc/forecast';
import { percent } from '../words/format';
import { t } from '../words/language';

export const evidenceInWords = ({ played, drilled, coverage }: Evidence): string =>
  t('mastery.evidence', { played, drilled, coverage: percent(Math.floor(coverage * 100) / 100) });
