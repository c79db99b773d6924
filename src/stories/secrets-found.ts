import { knownSecrets } from '../engine/beliefs.ts';
import type { Id } from '../engine/id.ts';
import { personOf } from '../engine/world.ts';
import { claimPhrase } from '../language/phrases.ts';
import { capitalise } from '../language/template.ts';
import type { Night } from './night.ts';
import { scenesIn } from './week/plan.ts';

/** What a player has found out about the others that is worth keeping, as sentences. */
export function secretsFound({ setup: { week }, world }: Night, player: Id): string[] {
  const learnt = knownSecrets(personOf(world, player))
    .filter(({ who }) => who !== player)
    .map((claim) => `${capitalise(claimPhrase(claim, { stage: world.stage }))}.`);
  const confided = week
    ? scenesIn(week.plan).flatMap(({ id, secret }) => (world.marks.includes(id) && secret) || [])
    : [];
  return [...learnt, ...confided];
}
