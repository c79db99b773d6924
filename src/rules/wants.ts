import type { Id } from '../engine/id.ts';
import type { View } from '../engine/view.ts';
import type { Reason, Want } from '../engine/wants.ts';
import { clean } from '../language/clean.ts';
import { fillPhrase, type Perspective } from '../language/template.ts';
import { acquiring } from './crime/wants/acquire.ts';
import { concealing, framing, shielding } from './crime/wants/blame.ts';
import { exposing } from './crime/wants/expose.ts';
import { guarding } from './crime/wants/guard.ts';
import { achieving } from './declared/wants/achieve.ts';
import { averting } from './foresight/wants/avert.ts';
import { learning } from './foresight/wants/learn.ts';
import { runningErrand } from './movement/wants/errand.ts';
import type { Motive, Plan, Pursuit } from './planning/plan.ts';
import { befriending } from './talk/wants/befriend.ts';
import { gossiping } from './talk/wants/gossip.ts';
import { profiting } from './talk/wants/profit.ts';

const PURSUITS: { [Kind in Want['kind']]: Pursuit<Kind> } = {
  achieve: achieving,
  acquire: acquiring,
  guard: guarding,
  befriend: befriending,
  errand: runningErrand,
  profit: profiting,
  shield: shielding,
  conceal: concealing,
  expose: exposing,
  learn: learning,
  gossip: gossiping,
  avert: averting,
  frame: framing,
};

const OTHER_MOTIVES: Record<Exclude<Reason['want'], Want['kind']>, Motive> = {
  promise: ['because {who.they} said {who.they} would'],
  betrayal: ['to be rid of a partner'],
  fate: ['without knowing why'],
  script: ['for reasons of {who.their} own'],
  rest: ['for want of anything better'],
};

export function plansFor(view: View, want: Want): Plan[] {
  return (PURSUITS[want.kind] as Pursuit<Want['kind']>).plans(view, want);
}

export function reasonPhrase({ want, about, why }: Reason, who: Id, perspective: Perspective): string {
  // An agent elsewhere may give a reason that this version has no words for.
  const [general, particular] =
    PURSUITS[want as Want['kind']]?.reason ?? OTHER_MOTIVES[want as 'rest'] ?? OTHER_MOTIVES.script;
  return fillPhrase(why ? clean(why) : (about && particular) || general, { who, about }, perspective);
}
