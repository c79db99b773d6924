import { alertness } from './attention.ts';
import type { Check, Edge } from './dice.ts';
import { entry, type Id } from './id.ts';
import type { Intent } from './intent.ts';
import { best } from './ranking.ts';
import { DC, type Skill, sheetModifiers, skillBonus } from './skills.ts';
import { believedPlace, type Face, type View } from './view.ts';
import { is } from './world.ts';

/** The edges whose circumstance holds. */
export function edges(circumstances: Partial<Record<Edge, boolean | undefined>>): Edge[] {
  return (Object.keys(circumstances) as Edge[]).filter((edge) => circumstances[edge]);
}

/** A check in the first of `skills`, or in another of them if the intent asks for it. */
export function skillCheck(
  view: View,
  intent: Intent,
  skills: [Skill, ...Skill[]],
  dc: number,
  rest: Partial<Check> = {},
): Check {
  const skill = intent.skill && skills.includes(intent.skill) ? intent.skill : skills[0];
  return {
    skill,
    opponent: rest.opponent,
    dc: Math.max(dc, intent.difficulty ? DC[intent.difficulty] : 0),
    modifiers: [
      ...sheetModifiers(entry(view.stage.cast, view.self.id).sheet, skill),
      ...(rest.modifiers ?? []),
    ],
    advantage: rest.advantage ?? [],
    disadvantage: [...(rest.disadvantage ?? []), ...edges({ drowsy: is(view.self, 'drowsy', view.round) })],
  };
}

export function opposedBy(view: View, id: Id, skill: Skill): Pick<Check, 'opponent'> {
  return { opponent: { id, bonus: skillBonus(entry(view.stage.cast, id).sheet, skill) } };
}

export interface Watch {
  /** The most alert person in sight. */
  by?: Face;
  alertness: number;
}

/** Who the actor has to get past to do something furtive beside `near`, as far as the actor can tell. */
export function watchOver(view: View, near: Id): Watch {
  const place = believedPlace(view, near) ?? (view.self.place as Id);
  const score = (face: Face): number =>
    alertness(view.stage, face, view.self.id, place, view.dark.includes(place));
  const by = best(view.others, score);
  return { by, alertness: by ? score(by) : 0 };
}

/** A check that must beat both its own difficulty and the sharpest eye in the room. */
export function furtiveCheck(
  view: View,
  intent: Intent,
  near: Id,
  dc: number,
  rest: Partial<Check> = {},
): Check {
  const advantage = [...(rest.advantage ?? []), ...edges({ hidden: is(view.self, 'hidden', view.round) })];
  const needed = Math.max(dc, watchOver(view, near).alertness);
  return skillCheck(view, intent, ['Sleight of Hand', 'Stealth'], needed, { ...rest, advantage });
}
