import { ContentError } from '../content/content-error.ts';
import { capitalise } from '../language/template.ts';
import { idsTakenIn } from '../stories/guests.ts';
import { goalFor, MOST_CHARACTERS, playableParts } from '../stories/scenario.ts';
import { TRIAL_IDS } from '../stories/trials/rules.ts';
import type { GuestCard, StoryCard } from '../ui/lobby/lobby.ts';
import { ROOT } from './installation.ts';
import { card, LIBRARY, modeOf, personaIds, scenario, USUAL_SCENARIO } from './library.ts';

/** A file with a mistake in it is left off the menus, and does not take the others with it. */
export function readable<Item>(names: string[], read: (name: string) => Item): Item[] {
  return names.flatMap((name) => {
    try {
      return [read(name)];
    } catch (error) {
      if (error instanceof ContentError) return [];
      throw error;
    }
  });
}

function storyCard(name: string): StoryCard {
  const story = scenario(name);
  return {
    id: name,
    title: story.title,
    blurb: story.blurb,
    mode: modeOf(story),
    kind: story.story,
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

export function storyCards(only?: string): StoryCard[] {
  if (only) return [storyCard(only)];
  const isUsual = ({ id, mode }: StoryCard): number => Number(USUAL_SCENARIO[mode] === id);
  return readable([...LIBRARY.scenarios.keys(), ...TRIAL_IDS.map((id) => `trial:${id}`)], storyCard).sort(
    (one, other) => isUsual(other) - isUsual(one),
  );
}

/** Those who could be invited to a story. The regulars are not among them, even where the story leaves one out. */
export function guestCards(story: string): GuestCard[] {
  const shipped = [...LIBRARY.scenarios].flatMap(([id, file]) => (file.startsWith(ROOT) ? id : []));
  const taken = readable([story, USUAL_SCENARIO.freeform, ...shipped], scenario).flatMap(idsTakenIn);
  return readable(
    personaIds().filter((id) => !taken.includes(id)),
    (id) => ({ id, name: card(id).name, description: card(id).description }),
  );
}
