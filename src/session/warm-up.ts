import { setImmediate as breathe } from 'node:timers/promises';
import type { Id } from '../engine/id.ts';
import { viewOf } from '../engine/view.ts';
import { present } from '../engine/world.ts';
import { BOTS } from '../forecast/bots.ts';
import { playBotMove } from '../forecast/simulate.ts';
import { read } from '../language/parse/index.ts';
import { type Night, openNight } from '../stories/story.ts';
import type { Agents } from './parts.ts';
import { standingOf } from './standing.ts';

const MOVES = 120;
const IN_FULL_EVERY = 8;

/** What a round does besides the rules: the menu, the parser and a call to each agent. No model is asked. */
async function rehearsePause(night: Night, player: Id, agents: Agents): Promise<void> {
  const { view, suggestions } = standingOf(night, player);
  read(suggestions[0]?.command ?? '', view);
  const ids = present(night.world).flatMap(({ id }) => (id === player ? [] : id));
  const signal = new AbortController().signal;
  await Promise.allSettled(
    ids.map((id) => agents.ask(id, { kind: 'act', view: viewOf(night.world, id), warmUp: true }, signal)),
  );
}

/**
 * Plays throwaway nights while the opening is being read. Code runs several times slower until
 * V8 has compiled it, which the first rounds and the first prophecy would otherwise pay for.
 */
export async function warmUp(
  { billing, aids }: Night,
  player: Id,
  agents: Agents,
  isIdle: () => boolean,
): Promise<void> {
  // Other seeds, so that nothing on the wire is of this night.
  let night = openNight({ ...billing, seed: billing.seed + 1 }, aids);
  for (let move = 0; move < MOVES; move++) {
    await breathe();
    if (!isIdle()) return;
    if (night.world.verdicts) night = openNight({ ...billing, seed: night.billing.seed + 1 }, aids);
    if (move % IN_FULL_EVERY === 0) await rehearsePause(night, player, agents);
    playBotMove(night, player, BOTS.informed());
  }
}
