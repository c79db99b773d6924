import type { Percept } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';
import type { Cue } from '../../language/cue.ts';
import { slotsOf } from '../../language/narration/sentence.ts';
import { wordsOf } from '../../language/reading/words.ts';
import { fillPhrase } from '../../language/template.ts';
import { covers, shuns } from '../../rules/planning/recall.ts';
import { incidentIn } from '../../rules/talk/incidents.ts';
import type { Question } from '../../rules/talk/question.ts';

/** Asked about an incident, a witness says what they saw. Anybody else, and anybody with cause to hide it, cannot say. */
export function witnessCue(
  view: View,
  { asker, topic }: Question,
  { speech = '' }: Percept,
): Cue | undefined {
  const incident = topic === undefined && !shuns(view, asker) ? incidentIn(wordsOf(speech)) : undefined;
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
