import { pick } from '../engine/chance.ts';
import type { Id } from '../engine/id.ts';
import type { View } from '../engine/view.ts';
import { fill, type Slots } from '../language/template.ts';
import type { Voice } from '../stories/character.ts';
import type { Situation } from '../stories/situations.ts';

/** A reason to speak: situations that fit, the most exact first, and what fills their slots. */
export interface Cue {
  situations: (Situation | false | undefined)[];
  listener?: Id;
  slots?: Slots;
}

/** A line for the cue that has not been said tonight. With none left, the narrator tells it instead. */
export function lineFor(voice: Voice, view: View, cue: Cue | undefined): string | undefined {
  const { stage, self, whim } = view;
  const perspective = { stage, me: self.id, you: cue?.listener };
  const slots = { ...cue?.slots, name: cue?.listener && stage.cast[cue.listener]?.name.replace(/^the /, '') };
  for (const situation of cue?.situations ?? []) {
    const fresh = ((situation && voice[situation]) || [])
      // Somebody who is spoken of is never the subject of a verb that was written for a third party.
      .map((line) => fill(line.replace(/\{(topic|other|suspect|teller)\}/g, '{$1.name}'), slots, perspective))
      .filter((line) => !line.includes('{') && !self.said.includes(line));
    if (fresh.length > 0) return pick(fresh, whim, self.said.length);
  }
  return undefined;
}
