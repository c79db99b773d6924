import type { Condition } from '../../engine/conditions.ts';
import { holds } from '../../engine/conditions.ts';
import type { Id } from '../../engine/id.ts';
import { entry } from '../../engine/id.ts';
import type { World } from '../../engine/world.ts';
import type { Line } from '../../language/line.ts';
import { heading } from '../../language/story-words.ts';
import { capitalise, fill } from '../../language/template.ts';
import type { Finale } from '../finale.ts';
import { omenIn } from './omen.ts';
import { asItStands, townAfter } from './town.ts';
import type { Week } from './week.ts';

function firstThat<Passage extends { when?: Condition }>(
  passages: Passage[],
  world: World,
  player: Id,
): Passage {
  return passages.find(({ when }) => holds(when, world, { player })) ?? (passages.at(-1) as Passage);
}

/** The end of a week, which holds that of its last night. */
export function weekFinale(week: Week, last: World, player: Id, night: Finale): Finale {
  const { plan, players } = week;
  const world = asItStands(last, townAfter(week, last));
  const { burns, by } = omenIn(week, last);
  const { id, title, text } = firstThat(plan.endings, world, player);
  const told = (template: string): Line => ({
    text: fill(template, { by }, { stage: world.stage, you: player }),
  });
  const epilogues = [
    plan.callings[entry(players, player).part] ?? [],
    ...Object.values(plan.regulars).map((regular) => regular.epilogues),
  ].flatMap((passages) => (passages.length > 0 ? told(firstThat(passages, world, player).text) : []));
  return {
    id,
    title,
    won: !burns,
    text: `${night.text} ${told(text).text}`,
    goal: [{ text: capitalise(plan.goal), met: !burns }],
    reveal: [heading('Afterwards'), ...epilogues, ...night.reveal],
    endings: plan.endings.map((ending) => ({ id: ending.id, title: ending.title })),
    week: { burnt: burns, by, night },
  };
}
