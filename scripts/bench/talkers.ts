import { setTimeout as sleep } from 'node:timers/promises';
import { chance } from '../../src/engine/chance.ts';
import { agent, joiner, namesOf, type OnHeard, type Talker } from '../../src/testing/crowd.ts';
import type { Host } from '../../src/testing/table.ts';

export const SEATS = 32;
/** On average. Each seat speaks once a second, which is more than any person could type. */
const PAUSE_MS = 1000;
export const USUAL_RUN_MS = 15_000;
/** Short enough that the long run sees a night out. */
export const ROUND_SECONDS = 5;

/** Times each line from its speaker's sending to each listener's hearing. */
export class Stopwatch {
  readonly delays: number[] = [];
  private readonly sentAt = new Map<string, number>();

  readonly onHeard: OnHeard = (_, words) => {
    const sentAt = this.sentAt.get(words);
    if (sentAt !== undefined) this.delays.push(performance.now() - sentAt);
  };

  async talk(talkers: Talker[], forMs: number): Promise<void> {
    const until = performance.now() + forMs;
    await Promise.all(
      talkers.map(async ({ name, say }) => {
        while (performance.now() < until) {
          await sleep(2 * PAUSE_MS * chance(1, name, this.sentAt.size));
          const words = `Another round of the usual, and that makes ${this.sentAt.size} tonight.`;
          this.sentAt.set(words, performance.now());
          await say(words);
        }
      }),
    );
  }
}

/** Half by `join`'s line, and half by MCPL. */
export async function seatTalkers(host: Host, count: number, { onHeard }: Stopwatch): Promise<Talker[]> {
  const talkers: Talker[] = [];
  for (const [index, name] of namesOf(count).entries())
    talkers.push(await (index % 2 ? agent : joiner)(host, name, onHeard));
  return talkers;
}
