import type { Id } from '../../engine/id.ts';
import type { World } from '../../engine/world.ts';
import { clockOf } from '../../language/clock.ts';
import type { Setup } from '../../stories/setup.ts';
import { type Entry, FORMAT, type Input, type Receipt, type SeatState, type StoredMatch } from '../format.ts';
import type { Message, Queue } from '../queue.ts';
import { importedEntry, upgradeWorld } from './format-1.ts';

interface OldSnapshot {
  billing: Setup;
  world: World;
  chairs: Record<
    Id,
    Omit<SeatState, 'thread'> & { mailbox: Omit<Queue, 'messages'> & { letters: Message[] } }
  >;
}

type OldEntry = Input & { posts?: { to: Id[]; letter: Message }[]; receipt?: Receipt };

/**
 * A table of format 1 is a snapshot, and the inputs since. Those are applied under today's rules as far as
 * they still fit, and each keeps the text that it had.
 */
export function importTable([snapshot, ...inputs]: unknown[]): StoredMatch {
  const { billing: setup, world, chairs } = snapshot as OldSnapshot;
  const seats: Record<Id, SeatState> = {};
  const queues: Record<Id, Queue> = {};
  for (const [
    id,
    {
      mailbox: { letters, ...numbers },
      ...seat
    },
  ] of Object.entries(chairs)) {
    seats[id] = { ...seat, thread: {} };
    queues[id] = { ...numbers, messages: letters };
  }
  let { round } = world;
  const entries = (inputs as OldEntry[]).map(({ posts = [], receipt, ...input }): Entry => {
    const entered = {
      input: input as Input,
      command: receipt && { line: '', receipt },
      round,
      clock: clockOf(world.stage, input.kind === 'answer' ? Math.max(world.round, round - 1) : round),
      posts: posts.map(({ to, letter }) => ({ to, message: letter })),
    };
    if (input.kind === 'round') round++;
    return entered;
  });
  return {
    head: { format: FORMAT, content: { setup, personas: [], driver: 'table' }, queues },
    entries: [
      importedEntry(upgradeWorld(world, setup), { players: setup.players, seats, surroundings: {} }),
      ...entries,
    ],
  };
}
