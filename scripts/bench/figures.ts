/** A measurement, beside what the machine takes to do the least that it could be compared with. */
export interface Figure {
  name: string;
  measured: string;
  baseline: string;
  target: string;
  holds: boolean;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);
export const ms = (value: number): string => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const times = (value: number, baseline: number): string => `${(value / baseline).toFixed(2)}x`;

export async function timed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
