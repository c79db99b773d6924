import { type Belief, basisOf } from '../../engine/beliefs.ts';
import type { Charge } from '../../engine/claims.ts';
import type { Id } from '../../engine/id.ts';
import { best } from '../../engine/ranking.ts';
import type { Skill } from '../../engine/skills.ts';
import type { Stage } from '../../engine/stage.ts';
import { isPlayer } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import type { Person } from '../../engine/world.ts';
import { trustIn } from '../../engine/world.ts';
import { covers, prizeIsGone } from '../planning/recall.ts';
import { charges, gravityOf } from './charges.ts';

const SHADY_SKILLS: Skill[] = ['Stealth', 'Sleight of Hand', "Thieves' tools"];

export function weightOf(stage: Stage, belief: Belief<Charge>): number {
  return gravityOf(stage, belief.claim) * { saw: 1, heard: 0.8, guess: 0.4 }[basisOf(belief)];
}

/** What they hold against other people and would be willing to say, worst first. */
export function suspicions(view: View): Belief<Charge>[] {
  return charges(view.stage, view.self)
    .filter(({ claim }) => !covers(view, claim.who))
    .sort((one, other) => weightOf(view.stage, other) - weightOf(view.stage, one));
}

/** Who would be easiest to blame: whoever is suspected already, or else whoever is liked least. */
export function scapegoat(view: View): Id | undefined {
  const held = suspicions(view);
  const candidates = Object.values(view.stage.cast).filter(({ id, role }) => !role && !covers(view, id));
  return best(candidates, ({ id, sheet, player }) => {
    const suspected = held.reduce(
      (total, belief) => total + (belief.claim.who === id ? weightOf(view.stage, belief) : 0),
      0,
    );
    const looksThePart =
      SHADY_SKILLS.filter((skill) => sheet.proficient.includes(skill)).length / 3 + Number(player) / 2;
    return suspected + looksThePart - trustIn(view.self, id);
  })?.id;
}

/** Whether they know of a crime, by somebody else, that is worth a hearing. */
export function hasComplaint(stage: Stage, person: Person): boolean {
  return charges(stage, person).some(({ claim }) => claim.kind !== 'wants' && claim.who !== person.id);
}

/** A player's stand-in keeps its word for the hearing, if there is sure to be one. The suspect has least time to answer it there. */
export function savesForHearing(view: View): boolean {
  const { stage, self } = view;
  return (
    stage.hasHearing === true && isPlayer(stage, self.id) && (hasComplaint(stage, self) || prizeIsGone(view))
  );
}
