export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => percentile(values, 0.5);

export const figure = (value, digits = 0) =>
  value.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Measures two things in turn, several times, so that both meet the same moods of the machine. Gives their medians. */
export async function inTurns(turns, one, other) {
  const results = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    results[0].push(await one());
    results[1].push(await other());
  }
  return results.map(median);
}

export function heading(title) {
  console.log(`\n### ${title}\n\n| Work | Arcade | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|`);
}

export function row(work, { value, baseline, unit = '', digits = 0, atLeast, atMost }) {
  const judged = baseline === undefined ? value : value / baseline;
  const isMet = judged >= (atLeast ?? -Infinity) && judged <= (atMost ?? Infinity);
  const shown = (each) => (each === undefined ? '' : figure(each, digits) + unit);
  const target = atLeast ?? atMost;
  const limit = () => (baseline === undefined ? shown(target) : figure(target, 2));
  const verdict =
    target === undefined
      ? ['', '']
      : [`${atLeast === undefined ? '≤' : '≥'} ${limit()}`, isMet ? 'met' : '**missed**'];
  console.log(
    `| ${[work, shown(value), shown(baseline), baseline === undefined ? '' : figure(judged, 2), ...verdict].join(' | ')} |`,
  );
}
