import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeWhole } from '../../files/write-file.ts';
import { defused } from '../../language/clean.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { RUN_FORMAT, type StoredRun } from './format.ts';

const told = z.array(z.looseObject({ text: z.string() }));
const words = z.array(z.string());

/** As much of a run as scoring and showing it rely on. */
const runSchema = z.looseObject({
  format: z.literal(RUN_FORMAT),
  id: z.string(),
  trial: z.enum(TRIAL_IDS),
  seed: z.number(),
  rubric: z.object({
    success: z.string(),
    errors: words,
    rules: z.array(z.object({ id: z.string(), points: z.number(), earnedBy: z.string(), lostBy: words })),
  }),
  trace: z.array(
    z.looseObject({
      observation: z.looseObject({ lines: told }),
      action: z.string(),
      reply: z.string().optional(),
      events: z.array(z.looseObject({ what: z.string() })),
      lines: told,
    }),
  ),
});

/** Reads a run whole, or throws a message that names it and what is wrong. */
export function readRun(path: string): StoredRun {
  const text = readFileSync(path, 'utf8');
  let run: Partial<StoredRun> | undefined;
  try {
    run = defused(text.trim());
  } catch {}
  if (Number(run?.format) > RUN_FORMAT)
    throw new Error(
      `${path} is in format ${run?.format}, and this version reads up to ${RUN_FORMAT}. Update tipsy-gnome to open it.`,
    );
  if (!runSchema.safeParse(run).success)
    throw new Error(`${path} is damaged, or is not a run. It has been left as it is.`);
  return run as StoredRun;
}

/** A folder of runs, each in a file of its own. */
export class Archive {
  constructor(private readonly folder: string) {}

  pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  /** The oldest first. */
  list(): { id: string; savedAt: number }[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names
      .flatMap((name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? [])
      .map((id) => ({ id, savedAt: statSync(this.pathOf(id), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((one, other) => one.savedAt - other.savedAt);
  }

  read(id: string): StoredRun {
    return readRun(this.pathOf(id));
  }

  write(run: StoredRun): void {
    mkdirSync(this.folder, { recursive: true });
    writeWhole(this.pathOf(run.id), JSON.stringify(run));
  }

  remove(id: string): void {
    rmSync(this.pathOf(id), { force: true });
  }
}
