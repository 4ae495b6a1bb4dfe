import { say } from '@shared/messages/message';
import { roughly } from '../words/format';
import { t } from '../words/language';

/** The chance that a normal variable lands further than `score` from its mean, by Simpson's rule. */
export function chanceOfFurther(score: number): number {
  const STEPS = 400;
  const width = 10 / STEPS;
  let area = 0;
  for (let step = 0; step <= STEPS; step++) {
    const weight = step === 0 || step === STEPS ? 1 : step % 2 === 1 ? 4 : 2;
    area += weight * Math.exp(-((Math.abs(score) + step * width) ** 2) / 2);
  }
  return ((area * width) / 3) * Math.sqrt(2 / Math.PI);
}

/** Answers "is this deck rigged?". */
export function luckInWords(score: number): string {
  const chance = chanceOfFurther(score);
  const luck = score < 0 ? 'bad' : 'good';
  if (chance > 0.5) return t('luck.average');
  if (chance < 1e-6) return t('luck.extraordinary', { luck });
  const rarity = chance > 0.05 ? 'ordinary' : chance > 0.003 ? 'unusual' : 'rare';
  return t('luck.oneIn', {
    verdict: say(`luck.${rarity}`, { luck }),
    players: roughly(Math.round(1 / chance)),
  });
}
