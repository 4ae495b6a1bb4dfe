import {
  accuracyOf,
  compareAccuracy,
  costShareOf,
  DECISIONS_TO_JUDGE_PLAY,
  judgeLuck,
  judgePlay,
  ROUNDS_TO_JUDGE_LUCK,
} from '@shared/player/judgement';
import { say } from '@shared/messages/message';
import type { Review, Sitting } from '@shared/player/sittings';
import { percent, roughly } from '../../words/format';
import { t } from '../../words/language';
import { timeOf } from './when';

export function spanInWords({ day, startedAt, endedAt, imported }: Sitting): string {
  const minutes = Math.round((endedAt - startedAt) / 60_000);
  const length =
    minutes < 60
      ? say('sitting.minutes', { minutes })
      : say('sitting.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return t(imported ? 'sitting.spanImported' : 'sitting.span', {
    start: timeOf({ at: startedAt, day }),
    length,
  });
}

/** The evening in one sentence. It leaves out whatever there is too little of to judge. */
export function headline(sitting: Sitting): string {
  if (sitting.graded < sitting.rounds) return t('review.grading', { count: sitting.rounds - sitting.graded });
  const [play, luck] = [judgePlay(sitting), judgeLuck(sitting)];
  if (play) return t(`review.play.${play}`, { luck: luck ?? 'unknown' });
  return luck ? t('review.luckOnly', { luck }) : t('review.tooShort');
}

/** What the headline could not say, and why. */
export function caveats(sitting: Sitting): string {
  if (sitting.graded < sitting.rounds) return '';
  return [
    !judgePlay(sitting) &&
      t('review.fewDecisions', { least: DECISIONS_TO_JUDGE_PLAY, count: sitting.decisions }),
    !judgeLuck(sitting) && t('review.fewRounds', { least: ROUNDS_TO_JUDGE_LUCK, count: sitting.rounds }),
  ]
    .filter(Boolean)
    .join(' ');
}

export function comparison({ sitting, earlier }: Review): string[] {
  if (!earlier) return [t('review.first')];
  const trend = compareAccuracy(sitting, earlier);
  if (!trend) return [t('review.noComparison')];
  const [now, before] = [sitting, earlier].map((totals) => percent(accuracyOf(totals) ?? 0));
  const [cost, costBefore] = [sitting, earlier].map((totals) => roughly(100 * costShareOf(totals)));
  return [
    ...(earlier.imported && !sitting.imported ? [t('review.againstImports')] : []),
    t(`review.trend.${trend}`, { now, before, count: earlier.sittings }),
    t('review.costTrend', { now: cost, before: costBefore }),
  ];
}
