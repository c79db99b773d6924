import { edges, skillCheck, watchOver } from '../checks.ts';
import { drawRetort } from '../conversation.ts';
import { distract as distractPerson, putOnGuard } from '../deeds.ts';
import type { Id } from '../id.ts';
import { ROOM } from '../perception.ts';
import { passiveOf } from '../stage.ts';
import { atEachPerson, refuseUnlessInSight, type Verb } from '../verb.ts';
import { type Face, faceIn } from '../view.ts';
import { personOf } from '../world.ts';

export const distract: Verb = {
  cost: 'round',
  offers: (view) => atEachPerson(view, 'distract'),
  complete: (view, intent) =>
    intent.target ? intent : { ...intent, target: watchOver(view, view.self.id).by?.id },
  refuse: (view, { target }) => refuseUnlessInSight(view, target),
  check(view, intent) {
    const { id, conditions, regard } = faceIn(view, intent.target as Id) as Face;
    return skillCheck(
      view,
      intent,
      ['Deception', 'Performance', 'Persuasion'],
      passiveOf(view.stage, id, 'Insight'),
      {
        modifiers: regard === 0 ? [] : [{ name: 'trust', value: 2 * regard }],
        advantage: edges({ drinking: conditions.includes('merry'), drowsy: conditions.includes('drowsy') }),
        disadvantage: edges({ wary: conditions.includes('wary') }),
      },
    );
  },
  *resolve({ world, actor, target, success, show }) {
    (success ? distractPerson : putOnGuard)(world, personOf(world, target));
    yield* drawRetort(world, show({ kind: 'distracted', actor: actor.id, target, success }, ROOM), target);
    return success;
  },
};
