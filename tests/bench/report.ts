export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

export const show = (value, unit = '') => `${Number(value.toPrecision(3)).toLocaleString('en')}${unit}`;

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeated(times, measure) {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await measure(run));
  return results;
}

/** One line of the report. `met` is left out where there is no target. */
export function report(what, figures, target, met) {
  const verdict = target ? `  [${met ? 'met' : 'MISSED'}: ${target}]` : '';
  console.log(`  ${what.padEnd(44)} ${figures}${verdict}`);
}
