import { MOST_LEADS } from '../../engine/acquaintance.ts';
import type { Reply } from '../../engine/requests.ts';
import { isPlayer } from '../../engine/stage.ts';
import { viewOf } from '../../engine/view.ts';
import type { Person, World } from '../../engine/world.ts';
import { canOffer, offerInReply } from '../agreements/bargain.ts';

const NOTES_KEPT = 12;

/** What a reply does besides being heard. Each part is checked, since it may come from a model or from afar. */
export function takeUp(
  world: World,
  speaker: Person,
  listener: Person,
  { topic, leads = [], terms, note }: Reply,
): void {
  if (!isPlayer(world.stage, listener.id)) return;
  const kept = (listener.leads[speaker.id] ?? []).filter(
    ({ id }) => id !== topic && leads.every((lead) => lead.id !== id),
  );
  listener.leads[speaker.id] = [...leads, ...kept].slice(0, MOST_LEADS);
  if (note) speaker.canon = [...speaker.canon, note].slice(-NOTES_KEPT);
  if (terms && canOffer(viewOf(world, speaker.id), listener.id, terms))
    offerInReply(world, speaker, listener, terms);
}
