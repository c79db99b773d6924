import type { View } from '../../engine/view.ts';
import type { Cue } from '../../language/cue.ts';
import { slotsOf } from '../../language/narration/sentence.ts';
import { anyOf, wordsOf } from '../../language/reading/words.ts';
import { fillPhrase } from '../../language/template.ts';
import { covers, shuns } from '../../rules/planning/recall.ts';
import { incidentIn } from '../../rules/talk/incidents.ts';
import type { Question } from '../../rules/talk/question.ts';

/** "Can you fight?" asks about no incident. */
const isOfTonight = anyOf(
  '(the|that|this) (\\w+ )?(fight\\w*|brawl|punch|scuffle|attack|noise|din|racket|commotion|banging|clang|tumbling|darkness|blackout|drugging|arrest)|who|what happened',
);

/** Asked about an incident, a witness says what they saw. Anybody else, and anybody with cause to hide it, cannot say. */
export function witnessCue(view: View, { asker, topic, words = '' }: Question): Cue | undefined {
  const incident =
    topic === undefined && !shuns(view, asker) && isOfTonight(wordsOf(words)) && !/\bever\b/i.test(words)
      ? incidentIn(wordsOf(words))
      : undefined;
  if (!incident) return undefined;
  const { stage, self } = view;
  const deed = self.recent.findLast((percept) => percept.deed.kind in incident.accounts)?.deed;
  if (!deed || (incident.furtive && covers(view, deed.actor))) {
    return { situations: ['shrug'], listener: asker, slots: { topic: incident.name } };
  }
  const perspective = { stage, me: self.id, you: asker };
  const claim = fillPhrase(incident.accounts[deed.kind] ?? '', slotsOf(deed, perspective), perspective);
  return {
    situations: [deed.actor === self.id ? 'tell.own' : 'tell.saw'],
    listener: asker,
    slots: { claim },
  };
}
