import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { copyPerson } from '../../engine/world.ts';
import { finalesOf } from '../../stories/finale.ts';
import type { Frame, MoveOption } from '../connection.ts';
import { roundsIn, UNDOS_A_NIGHT } from '../history.ts';
import type { Match } from '../match.ts';
import { canRewind, undoFor } from '../rewind.ts';
import { optionFor, optionsFor } from './options.ts';
import { suggestionsFor } from './suggestions.ts';

/** The part of a frame that holds from one pause in play to the next. */
export type Pause = Pick<Frame, 'view' | 'moves' | 'suggestions' | 'finale' | 'undo' | 'rounds'>;

export function suggestedIn(view: View): MoveOption[] {
  return view.self.gone ? [] : suggestionsFor(view).map((intent) => optionFor(view, intent));
}

export function choicesIn(view: View): Pick<Frame, 'moves' | 'suggestions'> {
  return { moves: view.self.gone ? [] : optionsFor(view), suggestions: suggestedIn(view) };
}

export function situationOf(match: Match, player: Id): Pause {
  const { night, history, rewinds } = match;
  // A copy, since the world goes on changing while a front end draws this.
  const live = match.viewOf(player);
  const view = { ...live, self: copyPerson(live.self) };
  const [, finale] = finalesOf(night, rewinds.all).find(([id]) => id === player) ?? [];
  if (finale)
    return {
      view,
      moves: [],
      suggestions: [],
      finale,
      rounds: canRewind(match) ? roundsIn(history, night.world, player) : [],
    };
  const undo =
    typeof undoFor(match, player) === 'string'
      ? undefined
      : { ...optionFor(view, { verb: 'undo' }), hint: `${UNDOS_A_NIGHT - rewinds.undos} left` };
  return { view, ...choicesIn(view), undo };
}
