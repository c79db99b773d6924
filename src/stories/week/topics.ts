import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { Persona } from '../character.ts';
import type { Topic } from '../life.ts';
import type { WeekPlan } from './plan.ts';
import { isBurning } from './town.ts';
import type { Town, Week } from './week.ts';

// What the regulars have to say of the week itself.

function fusesOut(town: Town): Id[] {
  return Object.keys(town.cut).filter((id) => !isBurning(town, id));
}

function isTimely({ days, fuse, marked }: WeekPlan['topics'][number], { day, town }: Week): boolean {
  return (
    (!days || (days[0] <= day && day <= days[1])) &&
    (!fuse || (town.uncovered.includes(fuse) && isBurning(town, fuse))) &&
    (!marked || town.marks.includes(marked))
  );
}

function answering(texts: string[]): Topic['answers'] {
  return texts.map((text) => ({ text, trust: 0, leads: [] }));
}

function topicsOfTheDay(week: Week, who: Id): Topic[] {
  return week.plan.topics
    .filter((topic) => topic.answers[who] && isTimely(topic, week))
    .map(({ id, name, asks, keys, answers }) => ({
      id,
      name,
      asks,
      keys,
      answers: answering(entry(answers, who)),
    }));
}

/** Somebody's life with the day's topics in it, and without the troubles that the week has put an end to. */
export function inWeek(persona: Persona, week: Week): Persona {
  const { id, life } = persona;
  if (!life) return persona;
  const settled: Record<Id, string> = Object.assign(
    {},
    ...fusesOut(week.town).map((fuse) => entry(week.plan.fuses, fuse).settles?.[id]),
  );
  // Under a new id, so that nobody cuts in with what they used to say of it.
  const updated = (topic: Topic): Topic =>
    settled[topic.id]
      ? {
          ...topic,
          id: `${topic.id}-settled`,
          secret: undefined,
          answers: answering([entry(settled, topic.id)]),
        }
      : topic;
  const timely = topicsOfTheDay(week, id);
  const own = life.topics.filter((topic) => timely.every((each) => each.id !== topic.id));
  const topics = [...timely.map((topic) => ({ ...topic, id: `week-${topic.id}` })), ...own.map(updated)];
  return { ...persona, life: { ...life, topics } };
}
