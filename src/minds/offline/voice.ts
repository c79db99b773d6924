import { pick } from '../../engine/chance.ts';
import { best } from '../../engine/ranking.ts';
import type { View } from '../../engine/view.ts';
import type { Cue } from '../../language/cue.ts';
import { fill } from '../../language/template.ts';
import type { Voice } from '../../stories/character.ts';

/** Whether a line has been said with other words in its slots. The joke is the same, so it is the last resort. */
function isWorn(template: string, said: string[]): boolean {
  const wording = best(template.split(/\{[^}]*\}/), ({ length }) => length) ?? '';
  return said.some((line) => line.includes(wording));
}

/** A line for the cue that has not been said tonight. With none left, the narrator tells it instead. */
export function lineFor(voice: Voice, view: View, cue: Cue | undefined): string | undefined {
  const { stage, self, whim } = view;
  const perspective = { stage, me: self.id, you: cue?.listener };
  const slots = { ...cue?.slots, name: cue?.listener && stage.cast[cue.listener]?.name.replace(/^the /, '') };
  for (const situation of cue?.situations ?? []) {
    const fresh = ((situation && voice[situation]) || [])
      // Somebody who is spoken of is never the subject of a verb that was written for a third party.
      .map((template) => ({
        template,
        line: fill(template.replace(/\{(topic|other|suspect|teller)\}/g, '{$1.name}'), slots, perspective),
      }))
      .filter(({ line }) => !line.includes('{') && !self.said.includes(line));
    const unworn = fresh.filter(({ template }) => !isWorn(template, self.said));
    if (fresh.length > 0) return pick(unworn.length > 0 ? unworn : fresh, whim, self.said.length)?.line;
  }
  return undefined;
}
