import type { Id } from '../../engine/id.ts';
import type { Input } from '../format.ts';
import type { SeatParts } from './seat.ts';

type Rewording = Input & { kind: 'reword' };

/** Asks whoever last answered the player to put it another way. Gives the input for that, or else why there is none. */
export async function rewordingFor(
  seat: Id,
  { match, agents, spotlight }: SeatParts,
): Promise<Rewording | string> {
  if (match.isShared) return 'At a shared table, what is said stays said.';
  const { self, stage } = match.viewOf(seat);
  const last = self.recent.findLast(
    ({ deed, speech }) => speech && 'target' in deed && deed.target === seat && deed.actor in stage.cast,
  );
  if (!last?.speech) return 'Nobody has said anything to you lately.';
  const { deed, speech: said } = last;
  spotlight.playerSpoke();
  if (!spotlight.onReply(true)) return 'It takes a model to put a reply another way.';
  const claim = 'claim' in deed ? deed.claim : undefined;
  const { speech } = await agents.ask(deed.actor, {
    kind: 'reword',
    view: match.viewOf(deed.actor),
    said,
    listener: seat,
    claim,
    spotlit: true,
  });
  return speech
    ? { kind: 'reword', seat, from: said, to: speech, speaker: deed.actor }
    : 'No better words come.';
}
