import { capitalise } from '../../language/template.ts';
import { idsTakenIn } from '../../stories/guests.ts';
import type { Scenario } from '../../stories/scenario.ts';
import { goalFor, MOST_CHARACTERS, playableParts } from '../../stories/scenario.ts';
import { TRIAL_IDS } from '../../stories/trials/rules.ts';
import { dayOf, WEEK } from '../../stories/week/week.ts';
import type { GuestCard, StoryCard } from '../../ui/lobby/lobby.ts';
import type { Context } from '../context.ts';
import { ROOT } from '../installation.ts';
import { modeOf, USUAL_SCENARIO } from './booking.ts';
import type { Catalogue } from './catalogue.ts';
import { catalogueOf, readable } from './catalogue.ts';
import { isWeek, shelfOf, weekPlan } from './week.ts';

function storyCard(context: Context, name: string): StoryCard {
  const { scenario, charactersIn } = catalogueOf(context);
  if (isWeek(context, name)) return weekCard(context, name);
  return cardOf(scenario(name), name, charactersIn(scenario(name)).card);
}

function weekCard(context: Context, id: string): StoryCard {
  const plan = weekPlan();
  const first = shelfOf(context).scenario(dayOf({ plan, day: 1 }).scenario);
  const night = cardOf(first, id, catalogueOf(context).card);
  const parts = night.parts.filter((part) => part.id in plan.callings);
  return {
    ...night,
    title: plan.title,
    blurb: plan.blurb,
    kind: WEEK,
    parts: parts.map((part) => ({ ...part, goal: part.description, description: plan.blurb })),
  };
}

function cardOf(story: Scenario, name: string, card: Catalogue['card']): StoryCard {
  return {
    id: name,
    title: story.title,
    blurb: story.blurb,
    mode: modeOf(story),
    kind: story.story === 'open' ? 'heist' : story.story,
    room: story.story === 'trial' ? 0 : MOST_CHARACTERS - Object.keys(story.cast).length,
    parts: playableParts(story).map((id) => {
      const calling = story.setting.callings[id];
      const role = story.roles?.[id];
      const { name, description } = calling ?? card(role?.who ?? id);
      return {
        id,
        name: role ? `${capitalise(id)} (${name})` : name,
        description,
        goal: goalFor(story, id)?.goal ?? '',
        isCalling: calling !== undefined,
      };
    }),
  };
}

export function storyCards(context: Context, only?: string): StoryCard[] {
  const { library } = catalogueOf(context);
  if (only) return [storyCard(context, only)];
  const isUsual = ({ id, mode }: StoryCard): number => Number(USUAL_SCENARIO[mode] === id);
  return readable([...library.scenarios.keys(), ...TRIAL_IDS.map((id) => `trial:${id}`)], (name) =>
    storyCard(context, name),
  ).sort((one, other) => isUsual(other) - isUsual(one));
}

/** Those who could be invited to a story. The regulars are not among them, even where the story leaves one out. */
export function guestCards(context: Context, story: string): GuestCard[] {
  const { library, personaIds, scenario, card } = catalogueOf(context);
  const shipped = [...library.scenarios].flatMap(([id, file]) =>
    file.startsWith(ROOT) || library.packOf(file) ? id : [],
  );
  const own = isWeek(context, story) ? [] : [story];
  const taken = readable([...own, USUAL_SCENARIO.freeform, ...shipped], scenario).flatMap(idsTakenIn);
  return readable(
    personaIds().filter((id) => !taken.includes(id)),
    (id) => ({ id, name: card(id).name, description: card(id).description }),
  );
}
