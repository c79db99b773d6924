import type { Id } from '../engine/id.ts';
import { type View, viewOf } from '../engine/view.ts';
import { copyPerson } from '../engine/world.ts';
import { finaleOf } from '../language/reveal.ts';
import type { Frame, MoveOption } from '../language/seat.ts';
import type { Night } from '../stories/story.ts';
import { optionFor, optionsFor } from './options.ts';
import { suggestionsFor } from './suggestions.ts';

/** The part of a frame that holds from one pause in play to the next. */
export type Standing = Pick<Frame, 'view' | 'moves' | 'suggestions' | 'finale'>;

export function suggestedIn(view: View): MoveOption[] {
  return view.self.gone ? [] : suggestionsFor(view).map((intent) => optionFor(view, intent));
}

export function choicesIn(view: View): Pick<Frame, 'moves' | 'suggestions'> {
  return { moves: view.self.gone ? [] : optionsFor(view), suggestions: suggestedIn(view) };
}

export function standingOf({ world, billing }: Night, player: Id): Standing {
  // A copy, since the world goes on changing while a front end draws this.
  const live = viewOf(world, player);
  const view = { ...live, self: copyPerson(live.self) };
  const verdict = world.verdicts?.[player];
  if (verdict)
    return { view, moves: [], suggestions: [], finale: finaleOf(billing.scenario, world, player, verdict) };
  return { view, ...choicesIn(view) };
}
