/** A measurement, beside what the machine takes to do the least that it could be compared with. */
export interface Figure {
  name: string;
  value: number;
  baseline: number;
  /** What the baseline is of. */
  of: string;
  /** The greatest ratio of value to baseline that will do. */
  most: number;
  /** By default, milliseconds. */
  unit?: 'MB' | '% of a core';
  /** Anything else that was counted, and whether it is as it should be. */
  besides?: { text: string; holds: boolean };
}

export function holds({ value, baseline, most, besides }: Figure): boolean {
  return value <= most * baseline && besides?.holds !== false;
}

export function rowFor(figure: Figure): string {
  const { name, value, baseline, of, most, unit = 'ms', besides } = figure;
  const amount = (number: number): string => `${number.toFixed(number < 20 ? 1 : 0)} ${unit}`;
  const measured = [amount(value), besides?.text].filter(Boolean).join('; ');
  const ratio = `${(value / baseline).toFixed(2)}x${holds(figure) ? '' : ', **missed**'}`;
  return `| ${[name, measured, `${amount(baseline)}, ${of}`, ratio, `${most}x`].join(' | ')} |`;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
