import { roughly } from '../words/format';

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
  const luck = `luck this far from even, ${score < 0 ? 'bad or good' : 'good or bad'},`;
  if (chance > 0.5)
    return 'This is quite ordinary: a fair deck gives luck further from even than this most of the time.';
  if (chance < 1e-6)
    return `This is extraordinary: a fair deck gives ${luck} less than once in a million histories like yours.`;
  const verdict = chance > 0.05 ? 'ordinary' : chance > 0.003 ? 'unusual, but it happens' : 'very rare';
  return `This is ${verdict}: a fair deck gives ${luck} in about 1 of ${roughly(Math.round(1 / chance))} histories like yours.`;
}
