import type { Evidence } from '@shared/ipc/forecast';
import type { Answer, Question } from '@shared/player/statistics';
import { credits, percent, roughly } from '../words/format';
import { t } from '../words/language';

export function returnInWords(comesBack: Answer['comesBack']): string {
  if (typeof comesBack !== 'number') return t(comesBack === 'soon' ? 'learn.back.soon' : 'learn.back.never');
  const minutes = Math.ceil(comesBack / 60_000);
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return t('learn.back.minutes', { count: minutes });
  if (hours < 24) return t('learn.back.hours', { count: hours });
  return t('learn.back.days', { count: Math.round(hours / 24) });
}

export function sourceInWords(
  { lost, imported }: Pick<Question, 'lost' | 'imported'>,
  oneCell: boolean,
): string {
  if (lost === 0) return t(oneCell ? 'learn.source.chart' : 'learn.source.close');
  return t(imported ? 'learn.source.imported' : 'learn.source.own', { amount: credits(lost) });
}

/** A share of the bet, as so much in every 100. Below a hundredth of that, it is none. */
export const per100 = (share: number): string => roughly(Math.round(share * 10_000) / 100);

export const evidenceInWords = ({ played, drilled, coverage }: Evidence): string =>
  t('mastery.evidence', { played, drilled, coverage: percent(Math.floor(coverage * 100) / 100) });
