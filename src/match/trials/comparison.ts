import { z } from 'zod';
import { clean } from '../../language/clean.ts';
import { capitalise, listOf } from '../../language/template.ts';
import { present } from '../../stories/trials/errand.ts';
import type { TrialId } from '../../stories/trials/rules.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import type { Batch, RunSummary } from './batch.ts';
import { meanOf, rounded, runName } from './batch.ts';

const earlierSchema = z.looseObject({
  label: z.string().transform(clean).optional(),
  runs: z
    .array(
      z.looseObject({
        trial: z.enum(TRIAL_IDS),
        version: z.number(),
        seed: z.int().min(0),
        score: z.number(),
        marks: z.array(z.looseObject({ id: z.string(), verdict: z.string() })),
      }),
    )
    .min(1),
});
export type Earlier = z.infer<typeof earlierSchema>;

interface SeedChange {
  trial: TrialId;
  seed: number;
  before: number;
  after: number;
  /** The rules that were won before and not now, and the other way about. */
  lost: string[];
  gained: string[];
}

/** Over the seeds that two batches share. */
export interface Comparison {
  label?: string;
  change: number;
  better: number;
  worse: number;
  /** Whether a trial's version differs, and so perhaps its scoring. */
  versionsDiffer: boolean;
  seeds: SeedChange[];
}

export function earlierIn(text: string, file: string): Earlier {
  try {
    return earlierSchema.parse(JSON.parse(text));
  } catch (error) {
    const why =
      error instanceof z.ZodError
        ? `see ${error.issues[0]?.path.join('.') || 'its start'}`
        : 'it is not valid JSON';
    throw new Error(`${file} has no runs to compare with: ${why}. Give what "trial run --json" printed.`);
  }
}

function wonIn({ marks }: { marks: { id: string; verdict: string }[] }): string[] {
  return marks.flatMap(({ id, verdict }) => (verdict === 'won' ? id : []));
}

export function compare(runs: RunSummary[], earlier: Earlier): Comparison {
  const befores = new Map(earlier.runs.map((run) => [runName(run, 'all'), run]));
  const pairs = runs.flatMap((now) => {
    const then = befores.get(runName(now, 'all'));
    return then ? { then, now } : [];
  });
  const seeds = pairs.map(({ then, now }) => ({
    trial: now.trial,
    seed: now.seed,
    before: then.score,
    after: now.score,
    lost: now.marks.flatMap(({ id, verdict }) => (verdict !== 'won' && wonIn(then).includes(id) ? id : [])),
    gained: wonIn(now).filter((id) => !wonIn(then).includes(id)),
  }));
  return {
    label: earlier.label,
    change: rounded(meanOf(seeds.map(({ before, after }) => after - before))),
    better: seeds.filter(({ before, after }) => after > before).length,
    worse: seeds.filter(({ before, after }) => after < before).length,
    versionsDiffer: pairs.some(({ then, now }) => then.version !== now.version),
    seeds,
  };
}

export function comparisonText(comparison: Comparison, batch: Batch['trial']): string[] {
  const { label = 'the earlier result', change, better, worse, versionsDiffer, seeds } = comparison;
  if (seeds.length === 0) return [`No seed is shared with ${label}.`];
  const changes = seeds.flatMap((seed) => {
    const { before, after, lost, gained } = seed;
    const rules = present(
      lost.length > 0 && `lost ${listOf(lost)}`,
      gained.length > 0 && `gained ${listOf(gained)}`,
    );
    if (before === after && rules.length === 0) return [];
    return `  ${capitalise(runName(seed, batch))}: ${[`${before} to ${after}`, ...rules].join('; ')}`;
  });
  return present(
    `Against ${label}: ${change > 0 ? '+' : ''}${change}. ${better} better, ${worse} worse, ${seeds.length - better - worse} the same.`,
    changes,
    versionsDiffer && "The trial's version has changed since, and with it perhaps the scoring.",
  );
}
