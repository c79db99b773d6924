import type { Id } from '../../engine/id.ts';
import { named, placesInRoom } from '../../engine/stage.ts';
import type { View } from '../../engine/view.ts';
import { withinReach } from '../../engine/view.ts';
import { clockOf } from '../../language/clock.ts';
import { stemOf } from '../../language/learning/features.ts';
import { mentionsIn } from '../../language/reading/nouns.ts';
import type { Word } from '../../language/reading/words.ts';
import { anyOf, textOf, wordsOf } from '../../language/reading/words.ts';
import { capitalise } from '../../language/template.ts';
import { describeSurroundings, lookAt } from './describe.ts';

/** What is said of the piece of scenery in this room that some words name. */
export function sceneryIn(words: Word[], { stage, self }: View): string | undefined {
  const stems = words.map(({ text }) => stemOf(text));
  const here = [self.place ?? self.haunt, ...placesInRoom(stage, self.place)];
  return here
    .flatMap((place) => Object.entries(stage.places[place]?.scenery ?? {}))
    .find(([names]) => wordsOf(names).some(({ text }) => text !== ',' && stems.includes(stemOf(text))))?.[1];
}

/** With no model, a question about the scene is answered from what the setting says of it. */
export function answerAboutScene(question: string, view: View): string {
  const words = wordsOf(question);
  if (anyOf('what (time|hour)|the time')(words)) return `It is ${clockOf(view.stage, view.round)}.`;
  const scenery = sceneryIn(words, view);
  const isHere = (id: Id): boolean => id !== view.self.id && id !== view.self.place;
  const thing = mentionsIn(words, { view }).find(({ id }) => isHere(id))?.id;
  if (scenery) return scenery;
  if (thing)
    return withinReach(view, thing)
      ? lookAt(thing, view)
      : `${capitalise(named(view.stage, thing)?.name ?? '')} is not in sight from here.`;
  const isYesOrNo = !/^((dm|gm) (, )?)?(wh|how|describe)/.test(textOf(words));
  return `${isYesOrNo ? 'You see nothing of the kind.' : 'Nothing about that stands out.'} ${describeSurroundings(view)}`;
}
