import { beliefIn } from '../../engine/beliefs.ts';
import type { Claim } from '../../engine/claims.ts';
import type { Condition, Scope } from '../../engine/conditions.ts';
import type { Id } from '../../engine/id.ts';
import { exitOf } from '../../engine/stage.ts';
import { type View, withinReach } from '../../engine/view.ts';
import { acquiring } from '../crime/wants/acquire.ts';
import { framing } from '../crime/wants/blame.ts';
import { exposing } from '../crime/wants/expose.ts';
import { guarding } from '../crime/wants/guard.ts';
import type { Options, Plan } from '../planning/plan.ts';
import { once, untilManaged } from '../planning/recall.ts';
import { likeliest, lookFor, moveTo, obtain, seek, stealthily, winOver } from '../planning/tactics.ts';
import { pleasOfKind } from '../talk/pleas.ts';
import { subjectsOf } from '../talk/subjects.ts';
import { befriending } from '../talk/wants/befriend.ts';
import { profiting } from '../talk/wants/profit.ts';

function stepsOf(found: Plan[]): Options {
  return found
    .toSorted((one, other) => other.urgency - one.urgency)
    .map(({ intent }) => (intent.verb !== 'wait' || intent.poised ? intent : undefined));
}

function handOver(view: View, item: Id, to: Id): Options {
  if (!view.carrying.includes(item)) return obtain(view, item);
  return [{ verb: 'give', target: to, item }, seek(view, to)];
}

function findOut(view: View, claim: Claim): Options {
  const [topic] = subjectsOf(view.stage, claim);
  return [
    ...view.others.map(({ id }) => once(view, { verb: 'ask', target: id, topic })),
    ...lookFor(view, topic ?? ''),
  ];
}

function convince(view: View, who: Id, claim: Claim): Options {
  if (who === view.self.id) return findOut(view, claim);
  if (beliefIn(view.self, claim)) return [{ verb: 'tell', target: who, claim }, seek(view, who)];
  return claim.kind === 'fact'
    ? findOut(view, claim)
    : [...likeliest(view, [{ verb: 'deceive', target: who, claim }]), seek(view, who)];
}

function charm(view: View, who: Id): Options {
  return [
    ...winOver(
      view,
      untilManaged(view, { verb: 'persuade', target: who, plea: { kind: 'trust' } }),
      0.5,
      who,
    ),
    once(view, { verb: 'give', target: who, coins: 1 }),
    seek(view, who),
  ];
}

/** What the built-in actions can do towards one condition. */
export function ordinaryWays(condition: Condition, view: View, { who }: Scope): Options {
  const { stage, self } = view;
  const {
    holds,
    near,
    at,
    here,
    left,
    open,
    coins,
    trusts,
    friends,
    liked,
    knows,
    believes,
    did,
    prizeWith,
    prize,
    blamed,
    exposedBy,
  } = condition;
  const isSelf = (id: Id | undefined): boolean => id !== undefined && who(id) === self.id;
  const timing = { from: 1, slack: 0 };
  if (holds)
    return isSelf(holds.who)
      ? obtain(view, who(holds.item))
      : handOver(view, who(holds.item), who(holds.who));
  if (near) return isSelf(near.who) ? [seek(view, who(near.thing))] : [];
  if (here) return [seek(view, who(here))];
  if (at && isSelf(at.who)) return [moveTo(at.place)];
  if (at && at.who in stage.items)
    return view.carrying.includes(at.who)
      ? [self.place === at.place ? { verb: 'drop', target: at.who } : moveTo(at.place)]
      : obtain(view, at.who);
  if (at)
    return [
      ...likeliest(view, [{ verb: 'persuade', target: who(at.who), plea: { kind: 'go', place: at.place } }]),
      seek(view, who(at.who)),
    ];
  if (isSelf(left)) return [moveTo(exitOf(stage))];
  if (open)
    return withinReach(view, open) ? stealthily(view, { verb: 'unlock', target: open }) : [seek(view, open)];
  if (coins && isSelf(coins.who))
    return stepsOf(profiting.plans(view, { kind: 'profit', coins: coins.atLeast, ...timing }));
  if (trusts && isSelf(trusts.in)) return charm(view, who(trusts.who));
  if (liked && isSelf(liked.who))
    return view.others.flatMap(({ id, regard }) => (regard < 2 ? charm(view, id) : []));
  if (friends)
    return stepsOf(
      befriending.plans(view, { kind: 'befriend', between: [who(friends[0]), who(friends[1])], ...timing }),
    );
  if (knows) return convince(view, who(knows.who), { kind: 'fact', fact: knows.fact });
  if (believes) return convince(view, who(believes.who), believes.claim);
  if (did?.verb && isSelf(did.who)) {
    const { verb, target = did.item, on } = did;
    const item = did.target && did.item;
    const plea = did.plea && pleasOfKind(view, did.plea)[0];
    const lacking = [item, on && did.item].find((id) => id && !view.carrying.includes(id));
    return lacking
      ? obtain(view, lacking)
      : [{ verb, target, item, on, plea }, target !== undefined && seek(view, on ?? target)];
  }
  if (isSelf(prizeWith) && stage.prize)
    return stepsOf(
      acquiring.plans(view, { kind: 'acquire', item: stage.prize, pays: 0, flees: false, ...timing }),
    );
  if (prize === 'safe' && stage.prize)
    return stepsOf(guarding.plans(view, { kind: 'guard', item: stage.prize, pays: 0, ...timing }));
  if (isSelf(exposedBy) || blamed === 'culprit')
    return stepsOf(exposing.plans(view, { kind: 'expose', ...timing }));
  return blamed ? stepsOf(framing.plans(view, { kind: 'frame', ...timing })) : [];
}
