import type { Id } from '../../engine/id.ts';
import type { View } from '../../engine/view.ts';
import { copyPerson } from '../../engine/world.ts';
import { finalesOf } from '../../stories/finale.ts';
import type { Night } from '../../stories/night.ts';
import { secretsFound } from '../../stories/secrets-found.ts';
import { omenLines } from '../../stories/week/omen.ts';
import { chapterNumber, dayOf, isLastNight, whatFollows } from '../../stories/week/week.ts';
import type { Frame, MoveOption, WeekStanding } from '../connection.ts';
import type { RewindPoint } from '../history.ts';
import { roundsIn, UNDOS_A_NIGHT } from '../history.ts';
import type { Match } from '../match.ts';
import { canRewind, undoFor } from '../rewind.ts';
import { optionFor, optionsFor } from './options.ts';
import { suggestionsFor } from './suggestions.ts';

/** The part of a frame that holds from one pause in play to the next. */
export type Pause = Pick<
  Frame,
  'view' | 'moves' | 'suggestions' | 'finale' | 'undo' | 'rounds' | 'week' | 'secrets'
>;

export function suggestedIn(view: View): MoveOption[] {
  return view.self.gone ? [] : suggestionsFor(view).map((intent) => optionFor(view, intent));
}

export function choicesIn(view: View): Pick<Frame, 'moves' | 'suggestions'> {
  return { moves: view.self.gone ? [] : optionsFor(view), suggestions: suggestedIn(view) };
}

export function standingOf({ setup: { week }, world }: Night): WeekStanding | undefined {
  if (!week) return undefined;
  const { day, isMorning, omen } = week;
  const { name, scenario } = dayOf(week);
  return {
    day,
    dayName: name,
    scenario,
    isMorning,
    next: whatFollows(week),
    omen: { burns: omen?.burns === true, by: omen?.by },
    vision: world.verdicts && isLastNight(week) ? [] : omenLines(week),
  };
}

/** The mornings of a week so far, and then the rounds of this night. */
export function rewindPointsOf(match: Match, player: Id): RewindPoint[] {
  const { week } = match.night.setup;
  const mornings = (week?.plan.days.slice(0, week.day) ?? []).map(({ name }, index) => ({
    round: 1,
    clock: name,
    move: 'From the morning',
    at: 0,
    chapter: chapterNumber({ day: index + 1, isMorning: true }),
  }));
  return canRewind(match) ? [...mornings, ...roundsIn(match.history, match.night.world, player)] : [];
}

export function situationOf(match: Match, player: Id): Pause {
  const { night, rewinds } = match;
  const week = standingOf(night);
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
      rounds: rewindPointsOf(match, player),
      week,
      secrets: secretsFound(night, player),
    };
  const undo =
    typeof undoFor(match, player) === 'string'
      ? undefined
      : { ...optionFor(view, { verb: 'undo' }), hint: `${UNDOS_A_NIGHT - rewinds.undos} left` };
  return { view, ...choicesIn(view), undo, week };
}
