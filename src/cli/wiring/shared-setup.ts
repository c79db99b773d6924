import { textsIn } from '../../content/references.ts';
import { PLAYER } from '../../engine/conditions.ts';
import { KINDS } from '../../stories/kinds.ts';
import { callingsIn } from '../../stories/newcomer.ts';
import type { Night } from '../../stories/night.ts';
import { OPEN } from '../../stories/open/kind.ts';
import type { Scenario } from '../../stories/scenario.ts';
import type { Setup } from '../../stories/setup.ts';
import { chapterOf } from '../../stories/week/chapter.ts';
import { hindsightOf, townAfter, weekAfter } from '../../stories/week/town.ts';
import { awaitingOmen, firstMorning, weekIn } from '../../stories/week/week.ts';
import type { Context } from '../context.ts';
import { UsageError } from '../errors.ts';
import { setupFor } from './booking.ts';
import { shelfOf } from './week.ts';

/** Conditions, beats and endings are about each player in turn. Anything else that names `player` needs there to be just one. */
function needsLonePlayer({ setting, setup, deals, opening, goals }: Scenario): boolean {
  const happenings = [setting.setup, setup, opening];
  const dealt = Object.values(deals).flatMap((options) => options.map(({ effects }) => effects));
  const briefed = Object.values(goals).map(({ briefing, wants }) => [
    briefing,
    wants?.filter(({ kind }) => kind !== 'achieve'),
  ]);
  return [...textsIn([happenings, dealt, briefed])].some(
    ({ text }) => text === PLAYER || text.includes(`{${PLAYER}`),
  );
}

/** For a night that is dealt with no players, and takes them as they come. */
export function sharedSetup(context: Context, name: string | undefined, seed?: number): Setup {
  const setup = setupFor(context, { scenario: name, seed });
  const { scenario, week } = setup;
  if (week) return awaitingOmen(chapterOf({ ...week, players: {}, shared: true }, shelfOf(context)));
  if (
    KINDS[scenario.story] !== OPEN ||
    scenario.steps ||
    scenario.roles ||
    callingsIn(scenario).length === 0 ||
    needsLonePlayer(scenario)
  )
    throw new UsageError(
      `${scenario.id} is written for one player. A table needs the week, or an open night with callings, such as gem-heist.`,
    );
  return { ...setup, players: {}, shared: true };
}

/** What a table plays after a night: the rest of its week, or else `fresh()`. Those who saw the last week out remember its secrets. */
export function setupAfter(context: Context, { setup, world }: Night, fresh: () => Setup): Setup {
  const following = setup.week && weekAfter(weekIn(setup), world);
  if (following) return awaitingOmen(chapterOf(following, shelfOf(context)));
  const next = fresh();
  if (!setup.week || !next.week) return next;
  const again = firstMorning(next.week, hindsightOf(townAfter(weekIn(setup), world)));
  return awaitingOmen(chapterOf(again, shelfOf(context)));
}

/** Every night that a table will play of a setup, for the names that they use. */
export function nightsOf(context: Context, setup: Setup): Setup[] {
  const { week } = setup;
  return (
    week?.plan.days.map((_, index) =>
      chapterOf({ ...week, day: index + 1, isMorning: false }, shelfOf(context)),
    ) ?? [setup]
  );
}
