import type { Condition } from '../../engine/conditions.ts';
import { holds, seems } from '../../engine/conditions.ts';
import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import type { World } from '../../engine/world.ts';
import { personOf } from '../../engine/world.ts';
import type { Line } from '../../language/line.ts';
import { capitalise } from '../../language/template.ts';
import { crewOf } from '../company/crew.ts';
export interface GoalLine {
  text: string;
  when: Condition;
}

declare module '../../engine/world.ts' {
  interface Person {
    checklist?: GoalLine[];
  }
}

/** `met` is null while the player cannot know. */
export interface GoalStanding {
  text: string;
  met: boolean | null;
}

export function goalAsSeen(view: View): GoalStanding[] {
  const { checklist, goal } = view.self;
  const byAny = (when: Condition): boolean | null => {
    const answers = crewOf(view.self).map((player) => seems(when, view, { player }));
    return answers.includes(true) || (answers[0] ?? null);
  };
  return (
    checklist?.map(({ text, when }) => ({ text, met: byAny(when) })) ?? [
      { text: capitalise(goal), met: null },
    ]
  );
}

export function goalAsMet(world: World, id: Id, won: boolean): GoalStanding[] {
  const { checklist, goal } = personOf(world, id);
  return (
    checklist?.map(({ text, when }) => ({ text, met: holds(when, world, { player: id }) })) ?? [
      { text: capitalise(goal), met: won },
    ]
  );
}

export function goalLines(goal: GoalStanding[], isOver = false): Line[] {
  return goal.map(({ text, met }) => ({
    text,
    tone: met ? 'success' : met === false && isOver ? 'failure' : 'pending',
    isGoal: true,
  }));
}
