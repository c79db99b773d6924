import type { Act, Event } from '../engine/events.ts';
import type { World } from '../engine/world.ts';
import { withRules } from '../stories/kinds.ts';
import { diff, patch } from './delta.ts';
import type { Checkpoint, Entry, Snapshot } from './format.ts';

/** A match as its checkpoints so far have it. */
export class Checkpoints {
  private snapshot?: Snapshot;
  private readonly log: Event[] = [];
  private readonly chronicle: Act[] = [];

  /** Gives what has changed, and takes it in. */
  take({ log, chronicle, ...world }: World, rest: Omit<Snapshot, 'world'>): Checkpoint {
    const delta = diff(this.snapshot, { ...rest, world });
    const checkpoint: Checkpoint = {
      // A copy, since the world goes on changing.
      delta: delta && JSON.parse(JSON.stringify(delta)),
      events: log.slice(this.log.length),
      acts: chronicle.slice(this.chronicle.length),
    };
    this.add(checkpoint);
    return checkpoint;
  }

  add({ delta, events, acts }: Checkpoint): void {
    this.snapshot = patch(this.snapshot, delta) as Snapshot;
    this.log.push(...events);
    this.chronicle.push(...acts);
  }

  /** A copy, to be played on. */
  restore(): Snapshot & { world: World } {
    const { world, ...rest } = structuredClone(this.snapshot as Snapshot);
    return {
      ...rest,
      world: { ...world, stage: withRules(world.stage), log: [...this.log], chronicle: [...this.chronicle] },
    };
  }
}

export function checkpointsOf(entries: Entry[]): Checkpoints {
  const checkpoints = new Checkpoints();
  for (const { checkpoint } of entries) if (checkpoint) checkpoints.add(checkpoint);
  return checkpoints;
}
