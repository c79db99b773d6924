import { knowsSecret } from '../../../engine/beliefs.ts';
import type { Id } from '../../../engine/id.ts';
import type { Intent } from '../../../engine/intent.ts';
import type { View } from '../../../engine/view.ts';
import type { WantOf } from '../../../engine/wants.ts';
import { trustIn } from '../../../engine/world.ts';
import { charges } from '../../crime/charges.ts';
import { pastimeFor } from '../../declared/pastimes.ts';
import { type Plan, type Pursuit, plans, URGENCY } from '../../planning/plan.ts';
import { atMostEvery, hasManaged, untilManaged } from '../../planning/recall.ts';
import { winOver } from '../../planning/tactics.ts';

function talkDown(view: View, id: Id): Intent | undefined {
  const covets = charges(view.stage, view.self).some(({ claim }) => claim.who === id);
  return covets ? untilManaged(view, { verb: 'persuade', target: id, plea: { kind: 'desist' } }) : undefined;
}

function reconcile(view: View, [one, other]: [Id, Id]): Plan[] {
  const peace = (target: Id, friend: Id): Intent => ({
    verb: 'persuade',
    target,
    plea: { kind: 'peace', with: friend },
  });
  const steps = [
    ...view.others.map(({ id }) => talkDown(view, id)),
    untilManaged(view, peace(one, other)),
    untilManaged(view, peace(other, one)),
  ];
  return plans(
    'befriend',
    one,
    URGENCY.keen + 2,
    steps.flatMap((step) => winOver(view, step, 0.7)),
  );
}

/** Somebody hospitable keeps glasses full, and would sooner help somebody in need than see them turn thief. */
function entertain(view: View): Plan[] {
  const needy = view.others.find(({ id }) => knowsSecret(view.self, id, 'need'));
  const thirsty = view.others.filter(
    ({ id, conditions }) => !conditions.includes('merry') && trustIn(view.self, id) >= 0,
  );
  const guest = thirsty[view.whim % (thirsty.length || 1)]?.id;
  const sociable = view.stage.cast[view.self.id]?.player || view.whim % 5 === 0;
  return [
    ...plans('befriend', needy?.id, URGENCY.keen, [needy && talkDown(view, needy.id)]),
    ...plans('befriend', guest, URGENCY.mild, [
      guest !== undefined && sociable && atMostEvery(view, 12, { verb: 'order', target: guest }),
      guest !== undefined && view.whim % 11 === 0 && pastimeFor(view, 'please', guest),
      ...view.others.map(({ id }) => {
        const charm: Intent = { verb: 'persuade', target: id, plea: { kind: 'trust' } };
        return view.stage.cast[view.self.id]?.player && !hasManaged(view, charm) && charm;
      }),
    ]),
  ];
}

function befriend(view: View, { between }: WantOf<'befriend'>): Plan[] {
  return between ? reconcile(view, between) : entertain(view);
}

export const befriending: Pursuit<'befriend'> = { plans: befriend, reason: ['to keep the room merry'] };
