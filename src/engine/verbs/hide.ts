import { furtiveCheck, skillCheck, watchOver } from '../checks.ts';
import { furtively, receive } from '../deeds.ts';
import { entry } from '../id.ts';
import type { Intent } from '../intent.ts';
import { only, ROOM, record } from '../perception.ts';
import { DC } from '../skills.ts';
import { isKind } from '../stage.ts';
import { refuseUnlessCarrying, refuseUnlessInSight, type Verb } from '../verb.ts';
import { is, personOf } from '../world.ts';
import { challenge } from './steal.ts';

/** With no target the actor hides. With an item, it is stashed here or planted `on` somebody. */
export const hide: Verb = {
  cost: 'round',
  quiet: true,
  offers: (view) => [
    { verb: 'hide' },
    ...view.carrying.map((target): Intent => ({ verb: 'hide', target })),
    ...view.carrying
      .filter((item) => isKind(view.stage, item, 'treasure'))
      .flatMap((target) => view.others.map(({ id }): Intent => ({ verb: 'hide', target, on: id }))),
  ],
  refuse(view, { target, on }) {
    if (target === undefined)
      return is(view.self, 'hidden', view.round) ? { why: 'already-so', id: view.self.id } : undefined;
    return refuseUnlessCarrying(view, target) ?? (on ? refuseUnlessInSight(view, on) : undefined);
  },
  approaches: (_view, { on }) => on,
  check(view, intent) {
    if (intent.on) return furtiveCheck(view, intent, intent.on, DC.medium);
    if (intent.target) return undefined;
    const needed = Math.max(DC.easy, watchOver(view, view.self.id).alertness - 3);
    return skillCheck(view, intent, ['Stealth'], needed);
  },
  *resolve(attempt) {
    const { world, actor, view, intent, success, show } = attempt;
    const { target: item, on } = intent;
    if (item === undefined) {
      if (success) actor.conditions.hidden = world.stage.rounds;
      show({ kind: 'hid', actor: actor.id, success }, success ? only(actor.id) : ROOM);
      if (success)
        record(world, { kind: 'vanished', actor: actor.id }, only(...view.others.map(({ id }) => id)));
    } else if (on) {
      if (success) receive(world, personOf(world, on), item);
      yield* challenge(
        world,
        show({ kind: 'planted', actor: actor.id, target: on, item, success }, furtively(attempt)),
        on,
      );
    } else {
      entry(world.things, item).spot = { place: actor.place, hidden: true };
      show({ kind: 'stashed', actor: actor.id, item, place: actor.place }, furtively(attempt));
    }
    return success;
  },
};
