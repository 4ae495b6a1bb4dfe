import type { Answer, Question } from '@shared/statistics';
import { counted, credits } from '../words/format';

export function returnInWords(comesBack: Answer['comesBack']): string {
  if (typeof comesBack !== 'number') return comesBack === 'soon' ? 'Comes back soon' : 'Learnt: it retires';
  const minutes = Math.ceil(comesBack / 60_000);
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return `Comes back in ${counted(minutes, 'minute')}`;
  return `Comes back in ${hours < 24 ? counted(hours, 'hour') : counted(Math.round(hours / 24), 'day')}`;
}

export function sourceInWords({ lost, imported }: Question, oneCell: boolean): string {
  if (lost === 0) return `From this table’s chart${oneCell ? '' : ': a close decision'}.`;
  return imported
    ? `From the history: this position has cost ${credits(lost)}, imported rounds included.`
    : `One of your own: this position has cost you ${credits(lost)}.`;
}
