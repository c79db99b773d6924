import type { Id } from '../../engine/id.ts';
import { sameRoom } from '../../engine/stage.ts';
import { mentionsIn, type Scene } from '../../language/reading/nouns.ts';
import { anyOf, isNegated, textOf, type Word } from '../../language/reading/words.ts';

const namesTrouble = anyOf(
  'fire|ablaze|burning|smoke|flood(s|ed|ing)?|leak(s|ing)?|burst|rats?|ghost|noises?|crash|screams?|screaming|intruder|prowler|collaps(ed|ing)|(someone|somebody) (is|broke)|trouble',
);
const ALARM =
  /^(fire( ,)? ?)+$|^fire (,|fire|the|run|every)|\b(on fire|(is|'s) a fire)\b|^((look|watch) out( ,|$| behind)|(look )?behind you|look( over there| there)? , (an?|over there)\b)/;

/** A cry that turns heads without sending anybody anywhere. */
export function alarmIn(words: Word[]): boolean {
  return !isNegated(words) && ALARM.test(textOf(words));
}

/** The other room in which trouble is reported, to draw the listener there. */
export function troubleIn(words: Word[], scene: Scene): Id | undefined {
  if (isNegated(words) || !namesTrouble(words)) return undefined;
  const { stage, self } = scene.view;
  return mentionsIn(words, scene).find(({ id, sort }) => sort === 'place' && !sameRoom(stage, self.place, id))
    ?.id;
}
