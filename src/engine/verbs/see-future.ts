import { learn } from '../beliefs.ts';
import type { Vision } from '../events.ts';
import { only, record, remark } from '../perception.ts';
import { type Medium, mediumFor, payFor, refusePower } from '../powers.ts';
import { request } from '../requests.ts';
import { isKind, itemsOfKind } from '../stage.ts';
import { refuseUnlessInSight, type Verb } from '../verb.ts';
import { type Person, personOf, type World } from '../world.ts';

function takeToHeart(world: World, person: Person, visions: Vision[]): void {
  const { stage } = world;
  person.visions.push(visions);
  for (const { actor: who, intent } of visions) {
    const item = intent.verb === 'unlock' ? itemsOfKind(stage, 'treasure')[0] : intent.target;
    if (!['steal', 'unlock'].includes(intent.verb) || !item || !isKind(stage, item, 'treasure')) continue;
    learn(person, { kind: 'wants', who, item }, { how: 'foresaw' }, world.round);
  }
}

/** A target is somebody with whom the vision is shared. */
export const seeFuture: Verb = {
  cost: 'round',
  quiet: true,
  offers: () => [{ verb: 'see_future' }],
  refuse: (view, { target }) =>
    refusePower(view, 'see_future') ?? (target ? refuseUnlessInSight(view, target) : undefined),
  *resolve({ world, actor, view, intent, target: client }) {
    const medium = mediumFor(view, 'see_future') as Medium;
    remark(world, actor.id, intent.speech);
    // Paid for first, because the payment is part of the night that is about to be foreseen.
    payFor(world, actor, 'see_future', medium);
    const visions = yield* request('vision', { seer: medium.seer, client });
    if (!visions) {
      record(world, { kind: 'gaze-failed', actor: medium.seer }, only(actor.id, client));
      return false;
    }
    for (const id of new Set([actor.id, client])) takeToHeart(world, personOf(world, id), visions);
    record(world, { kind: 'foresaw', actor: medium.seer, client, visions }, only(actor.id, client));
    return true;
  },
};
